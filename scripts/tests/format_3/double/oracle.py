def solve(given):
    return f"{2 * int(given)}\n"


def number(rng, least, most):
    return f"{rng.randint(least, most)}\n"


def validate(given):
    int(given)
