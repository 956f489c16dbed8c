"""switches, with no elimination: what each half of the switches can do, met in the middle."""

from __future__ import annotations

from collections import Counter
from itertools import permutations
from random import Random

from problems.gf2 import combine
from problems.grammar import Lines
from problems.sizes import amount

IMPOSSIBLE = "Oh,it's impossible~!!"


def outcomes(effects: list[int]) -> Counter[int]:
    sums = [0]
    for effect in effects:
        sums += [total ^ effect for total in sums]
    return Counter(sums)


def solve(given: str) -> str:
    numbers, lines = map(int, given.split()), []
    for _ in range(next(numbers)):
        n = next(numbers)
        start, wanted = (sum(next(numbers) << i for i in range(n)) for _ in range(2))
        effects = [1 << i for i in range(n)]
        while (pair := (next(numbers), next(numbers))) != (0, 0):
            effects[pair[0] - 1] |= 1 << (pair[1] - 1)
        left, right = outcomes(effects[: n // 2]), outcomes(effects[n // 2 :])
        count = sum(ways * right[change ^ start ^ wanted] for change, ways in left.items())
        lines.append(f"{count or IMPOSSIBLE}\n")
    return "".join(lines)


def one_case(rng: Random, n: int) -> str:
    """Switches in one class act alike, since a uniform system has hardly any free unknowns."""
    classes = [rng.randrange(rng.choice([n, 1 + n // 2, 9 * n])) for _ in range(n)]
    density = rng.choice([0.1, 0.5])
    flips = {k: [j for j in range(n) if classes[j] == k or rng.random() < density] for k in classes}
    start = rng.choices((0, 1), k=n)
    wanted = start.copy() if rng.random() < 0.7 else rng.choices((0, 1), k=n)
    for operated in rng.sample(classes, rng.randint(0, n)):
        for j in flips[operated]:
            wanted[j] ^= 1
    pairs = [(i + 1, j + 1) for i in range(n) for j in flips[classes[i]] if i != j]
    pairs += rng.sample(pairs, min(len(pairs), rng.randint(0, 2)))
    lines = [[n], start, wanted, *rng.sample(pairs, len(pairs)), (0, 0)]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def cases(rng: Random, count: int, n: int) -> str:
    return f"{count}\n" + "".join(one_case(rng, n) for _ in range(count))


def tiny_cases(rng: Random, count: int) -> str:
    return f"{count}\n" + "".join(one_case(rng, 1 + number % 3) for number in range(count))


def all_alike(rng: Random, n: int) -> str:
    """Every switch flips all, which gives the largest count."""
    start = " ".join(rng.choices("01", k=n))
    pairs = "".join(f"{i} {j}\n" for i, j in permutations(range(1, n + 1), 2))
    return f"{n}\n{start}\n{start}\n{pairs}0 0\n"


def spell_case(rng: Random, effects: list[int], change: int) -> str:
    n = len(effects)
    start = rng.getrandbits(n)
    states = (" ".join(str(state >> j & 1) for j in range(n)) for state in (start, start ^ change))
    pairs = [f"{i + 1} {j + 1}" for i, j in permutations(range(n), 2) if effects[i] >> j & 1]
    return "".join(f"{line}\n" for line in [n, *states, *rng.sample(pairs, len(pairs)), "0 0"])


def of_rank(rng: Random, n: int, rank: int) -> list[int]:
    """Effects that span at most `rank` dimensions. Each flips its own switch, as it must."""
    sources = [rng.getrandbits(n) for _ in range(rank - 1)] + [(1 << n) - 1]
    effects = (combine(sources, rng.getrandbits(rank)) for _ in range(n))
    return [effect if effect >> i & 1 else effect ^ sources[-1] for i, effect in enumerate(effects)]


def every_rank(rng: Random, wrong: int) -> str:
    """The most switches, by turns with fewer. With `wrong` above 0, that switch is wrong."""
    made: list[str] = []
    for rank in [*range(1, 29), *rng.sample(range(1, 28), 22)]:
        n = 28 if len(made) < 28 else rng.randint(rank, 27)
        effects = of_rank(rng, n, rank)
        stray = 1 << (min(wrong, n) - 1) if wrong else 0
        made.append(spell_case(rng, effects, combine(effects, rng.getrandbits(n)) ^ stray))
    return f"{len(made)}\n" + "".join(rng.sample(made, len(made)))


def sparse_cases(rng: Random, count: int) -> str:
    """Few pairs, often both ways, so that a pivot lies far down or is lacking."""
    made = []
    for _ in range(count):
        n = rng.choice([4, 8, 27, 28])
        effects = [1 << i for i in range(n)]
        for _ in range(rng.randint(0, n)):
            i, j = rng.sample(range(n), 2)
            effects[i] |= 1 << j
            effects[j] |= (rng.random() < 0.8) << i
        change = combine(effects, rng.getrandbits(n)) ^ (rng.random() < 0.3) << rng.randrange(n)
        made.append(spell_case(rng, effects, change))
    return f"{count}\n" + "".join(made)


def generate(rng: Random, size: int) -> str:
    count = amount(rng, size, 1, 2 + size // 10, 50)
    if 30 < size < 60 and rng.random() < 0.2:
        return sparse_cases(rng, count)
    makers = rng.choices([one_case, all_alike], weights=[9, 1], k=count)
    made = (make(rng, amount(rng, size, 1, 2 + size // 3, 28)) for make in makers)
    return f"{count}\n" + "".join(made)


def validate(given: str) -> None:
    with Lines(given) as lines:
        for _ in range(lines.number(1, 10**6)):
            n = lines.number(1, 28)
            lines.numbers(n, 0, 1)
            lines.numbers(n, 0, 1)
            while (pair := lines.numbers(2, 0, n)) != [0, 0]:
                lines.require(all(pair), "switches count from 1")
