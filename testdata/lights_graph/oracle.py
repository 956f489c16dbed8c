"""lights_graph, with no halves: by elimination if there are few ways, or else breadth first."""

from __future__ import annotations

from itertools import combinations, count
from random import Random

from problems.gf2 import Span, weight
from problems.grammar import Lines
from problems.sizes import amount


def breadth_first(switches: list[int], wanted: int) -> int:
    """Quick if the switches can make only few states."""
    seen, states = {0}, {0}
    for used in count():
        if wanted in states:
            return used
        states = {state ^ switch for state in states for switch in switches} - seen
        seen |= states
    raise AssertionError("count never ends")


def solve(given: str) -> str:
    lights, _, *ends = map(int, given.split())
    switches = [1 << light for light in range(lights)]
    for a, b in zip(ends[::2], ends[1::2]):
        switches[a - 1] |= 1 << (b - 1)
        switches[b - 1] |= 1 << (a - 1)
    span, all_on = Span(switches), (1 << lights) - 1
    if len(span.kernel) > lights // 2:
        return f"{breadth_first(switches, all_on)}\n"
    one_way = span.express(all_on)
    assert one_way is not None
    ways = [one_way]
    for quiet in span.kernel:
        ways += [way ^ quiet for way in ways]
    return f"{min(map(weight, ways))}\n"


def spell(rng: Random, lights: int, wires: list[tuple[int, int]]) -> str:
    lines = [(lights, len(wires)), *(rng.sample(wire, 2) for wire in rng.sample(wires, len(wires)))]
    return "".join(f"{a} {b}\n" for a, b in lines)


def graph(rng: Random, lights: int, wires: int) -> str:
    return spell(rng, lights, rng.sample(list(combinations(range(1, lights + 1), 2)), wires))


def twins(rng: Random, lights: int, kinds: int) -> str:
    """Switches of one kind act alike, since a uniform graph has hardly more than one way."""
    kind = {light: rng.randrange(kinds) for light in range(1, lights + 1)}
    joined = {pair for pair in combinations(range(kinds), 2) if rng.random() < 0.3}
    wires = [
        (a, b)
        for a, b in combinations(kind, 2)
        if kind[a] == kind[b] or (min(kind[a], kind[b]), max(kind[a], kind[b])) in joined
    ]
    return spell(rng, lights, wires or [(1, 2)])


def many_ways(rng: Random, lights: int, rank: int, hub: int = 0) -> str:
    """The switches span only `rank` dimensions, so a greedy search among the ways stalls.

    Each light gets a vector with an odd number of ones, and a wire means an odd overlap.
    If the rank is odd, the switch `hub` is the whole answer, though others add up to it too.
    """
    odd = [rng.getrandbits(rank - 1) for _ in range(lights)]
    odd = [vector << 1 | (weight(vector) + 1) % 2 for vector in odd]
    if hub:
        odd[hub - 1] = (1 << rank) - 1
    pairs = combinations(range(lights), 2)
    wires = [(a + 1, b + 1) for a, b in pairs if weight(odd[a] & odd[b]) % 2]
    return spell(rng, lights, wires or [(1, 2)])


def ring(rng: Random, lights: int) -> str:
    """Unless its length is a multiple of 3, it needs every switch."""
    order = rng.sample(range(1, lights + 1), lights)
    return spell(rng, lights, list(zip(order, order[1:] + order[:1])))


def star(rng: Random, lights: int, centre: int) -> str:
    """One switch is the whole answer."""
    return spell(rng, lights, [(centre, tip) for tip in range(1, lights + 1) if tip != centre])


def cliques(rng: Random, lights: int, members: int) -> str:
    """Any switch of each serves, so there are very many ways, and none is short."""
    order = rng.sample(range(1, lights + 1), lights)
    groups = (order[start : start + members] for start in range(0, lights, members))
    return spell(rng, lights, [pair for group in groups for pair in combinations(group, 2)])


def generate(rng: Random, size: int) -> str:
    lights = amount(rng, size, 2, 3 + size // 2, 35)
    most = lights * (lights - 1) // 2
    if lights > 3 and rng.random() < 0.15:
        return ring(rng, lights)
    kind = rng.randrange(3)
    if kind == 0:
        return twins(rng, lights, rng.randint(1, lights))
    if kind == 1 and size > 60:
        return many_ways(rng, 35, 11, rng.choice([0, 1, 35]))
    if kind == 1:
        return many_ways(rng, max(lights, min(30, 2 * size)), rng.randint(8, 11))
    few = rng.randint(1, min(3, most))
    return graph(rng, lights, rng.choice([few, most + 1 - few, rng.randint(1, most)]))


def validate(given: str) -> None:
    with Lines(given) as lines:
        lights, wires = lines.numbers(2, 1, 595)
        lines.require(lights <= 35, "N is at most 35")
        seen = set()
        for _ in range(wires):
            wire = frozenset(lines.numbers(2, 1, lights))
            lines.require(len(wire) == 2 and wire not in seen, "a new pair of different lights")
            seen.add(wire)
