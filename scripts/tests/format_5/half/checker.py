from judging.verdicts import WrongAnswer


def check(given, output, answer):
    if output.split() != answer.split():
        raise WrongAnswer("not the half")
