"""Lights, by meeting in the middle."""

import sys


def fewest_for(switches: list[int]) -> dict[int, int]:
    """For each set of lights that these switches can toggle, the fewest that do it."""
    fewest = {0: 0}
    for switch in switches:
        for toggled, size in list(fewest.items()):
            fewest[toggled ^ switch] = min(size + 1, fewest.get(toggled ^ switch, size + 1))
    return fewest


lights, _, *ends = map(int, sys.stdin.read().split())
switches = [1 << light for light in range(lights)]
for a, b in zip(ends[::2], ends[1::2]):
    switches[a - 1] |= 1 << (b - 1)
    switches[b - 1] |= 1 << (a - 1)
first, second = fewest_for(switches[: lights // 2]), fewest_for(switches[lights // 2 :])
all_on = (1 << lights) - 1
print(min(size + first[all_on ^ part] for part, size in second.items() if all_on ^ part in first))
