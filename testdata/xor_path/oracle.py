"""xor_path, with no union-find: every length at every vertex, or else a breadth-first tree."""

from __future__ import annotations

from random import Random

from problems.gf2 import echelon
from problems.grammar import Lines
from problems.sizes import amount, near_a_power, place_at

HEAVIEST, MOST, MOST_STATES = 10**8, 100_000, 5000

Edge = tuple[int, int, int]
Graph = list[list[tuple[int, int]]]


def graph_of(n: int, edges: list[Edge]) -> Graph:
    graph: Graph = [[] for _ in range(n + 1)]
    for x, y, weight in edges:
        graph[x].append((y, weight))
        graph[y].append((x, weight))
    return graph


def by_walking(graph: Graph) -> int:
    states, seen = [(1, 0)], {(1, 0)}
    for vertex, length in states:  # the list grows meanwhile
        new = {(other, length ^ weight) for other, weight in graph[vertex]} - seen
        states += new
        seen |= new
    return min(length for vertex, length in seen if vertex == len(graph) - 1)


def distances(graph: Graph) -> dict[int, int]:
    queue, distance = [1], {1: 0}
    for vertex in queue:
        for other, weight in graph[vertex]:
            if other not in distance:
                distance[other] = distance[vertex] ^ weight
                queue.append(other)
    return distance


def solve(given: str) -> str:
    n, m, *rest = map(int, given.split())
    edges = list(zip(rest[::3], rest[1::3], rest[2::3]))
    if n << min(m - n + 1, 27) <= MOST_STATES:
        return f"{by_walking(graph_of(n, edges))}\n"
    distance = distances(graph_of(n, edges))
    length = distance[n]
    for cycle in echelon(distance[x] ^ distance[y] ^ weight for x, y, weight in edges):
        length = min(length, length ^ cycle)
    return f"{length}\n"


def spell(n: int, edges: list[Edge]) -> str:
    return f"{n} {len(edges)}\n" + "".join(f"{x} {y} {weight}\n" for x, y, weight in edges)


def network(rng: Random, n: int, m: int, reach: int = MOST, cycle_bits: int = 26) -> str:
    """Each vertex hangs on one of the `reach` before it. The cycles have only some of the bits."""
    names = [1, *rng.sample(range(2, n + 1), n - 1)]
    ends = [(names[rng.randint(max(0, i - reach), i - 1)], names[i]) for i in range(1, n)]
    ends += [(rng.randint(1, n), rng.randint(1, n)) for _ in range(m - n + 1)]
    height = [rng.getrandbits(26) for _ in range(n + 1)]
    free = sum(1 << bit for bit in rng.sample(range(26), cycle_bits))
    edges = [(x, y, height[x] ^ height[y] ^ (rng.getrandbits(26) & free)) for x, y in ends]
    return spell(n, [rng.choice([(x, y, w), (y, x, w)]) for x, y, w in rng.sample(edges, m)])


def path(rng: Random, n: int, step: int) -> str:
    """Its edges come in order, which makes a deep tree of a careless union-find too."""
    edges = [(i, i + 1, rng.randint(0, HEAVIEST)) for i in range(1, n)][::step]
    return spell(n, [*edges, (n // 2, n // 2, HEAVIEST)])


def one_decides(rng: Random, n: int, m: int, reach: int, bit: int, percent: int) -> str:
    """Only the edge at that place closes a cycle with the bit, and the answer needs it."""
    ends = [(rng.randint(max(1, i - reach), i - 1), i) for i in range(2, n + 1)]
    ends += [(rng.randint(1, n), rng.randint(1, n)) for _ in range(m - n)]
    height = [rng.getrandbits(24) & ~(1 << bit) for _ in range(n)]
    height.append(rng.getrandbits(24) | 1 << bit)
    free = rng.getrandbits(24) & ~(1 << bit)
    edges = [(x, y, height[x] ^ height[y] ^ (rng.getrandbits(24) & free)) for x, y in ends]
    x, y = rng.randint(1, n), rng.randint(1, n)
    edges.insert(place_at(percent, m), (x, y, height[x] ^ height[y] ^ 1 << bit))
    return spell(n, edges)


def star(rng: Random, n: int, step: int) -> str:
    """One of its two directions makes a chain of a union-find that joins blindly."""
    ends = [(1, tip)[::step] for tip in range(2, n + 1)] + [(2, n - 1)]
    return spell(n, [(x, y, rng.randint(0, HEAVIEST)) for x, y in ends])


def chain_then_cycles(rng: Random, n: int) -> str:
    """Each later edge spans a long path, which is slow to walk along each time."""
    edges = [(i, i + 1, rng.getrandbits(13) << 13) for i in range(1, n)]
    spans = ((rng.randint(1, 9), n - rng.randint(0, 9)) for _ in range(n))
    ends = [(x, y, rng.getrandbits(13) << 13) for x, y in spans]
    return spell(n + 1, [*edges, *ends, (n, n + 1, rng.getrandbits(26))])


def beyond_the_goal(rng: Random, n: int) -> str:
    """The goal comes first, and all cycles lie behind it."""
    ends = [(1, n), (n, 2), *((i, i + 1) for i in range(2, n - 1))]
    ends += [(rng.randint(2, n - 1), rng.randint(2, n - 1)) for _ in range(12)]
    return spell(n, [(x, y, rng.randint(0, HEAVIEST)) for x, y in ends])


def light(rng: Random, n: int, m: int, heaviest: int, answer: int) -> str:
    """A tiny graph with that answer, which its tree alone does not give."""
    while True:
        ends = [(rng.randint(1, i), i + 1) for i in range(1, n)]
        ends += [(rng.randint(1, n), rng.randint(1, n)) for _ in range(m - n + 1)]
        edges = [(x, y, rng.randint(0, heaviest)) for x, y in ends]
        if by_walking(graph_of(n, edges)) == answer != distances(graph_of(n, edges))[n]:
            return spell(n, edges)


def powers(_rng: Random, bit: int) -> str:
    """The greatest weight is a power of two, where a logarithm is one short."""
    return spell(3, [(1, 2, 1 << bit), (2, 3, 2), (2, 2, 1 << bit)])


def generate(rng: Random, size: int) -> str:
    n = amount(rng, size, 1, 2 + size // 2, MOST)
    m = min(MOST, n + rng.choice([-1, 0, 1, 3, size]))
    if m >= n and rng.random() < 0.2:
        return one_decides(rng, n, m, 3, rng.choice([0, 1, 26]), rng.choice([0, 50, 100]))
    if size > 30 and rng.random() < 0.5:
        return network(rng, n, m, rng.choice([1, 3, MOST]), rng.randint(0, 26))
    ends = [(rng.randint(1, i), i + 1) for i in range(1, n)]
    ends += [(rng.randint(1, n), rng.randint(1, n)) for _ in range(m - n + 1)]
    heaviest = rng.choice([1, 7, HEAVIEST])
    weights = (rng.choice([rng.randint(0, heaviest), near_a_power(rng, 0, heaviest)]) for _ in ends)
    return spell(n, [(x, y, weight) for (x, y), weight in zip(rng.sample(ends, m), weights)])


def validate(given: str) -> None:
    with Lines(given) as lines:
        n, m = lines.numbers(2, 0, MOST)
        edges = [(x, y, w) for x, y, w in (lines.numbers(3, 0, HEAVIEST) for _ in range(m))]
        lines.require(n and all(0 < x <= n >= y > 0 for x, y, _ in edges), "no such vertex")
        lines.require(len(distances(graph_of(n, edges))) == n, "the graph is not connected")
