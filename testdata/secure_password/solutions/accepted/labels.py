"""Gives each place a label of six questions, so that none lies within another."""

from itertools import combinations

n = int(input())
labels = list(combinations(range(13), 6))[:n]
password = [0] * n
for question in range(13):
    places = [place for place, label in enumerate(labels, 1) if question in label]
    if places:
        print("?", len(places), *places, flush=True)
        reply = int(input())
        for i, label in enumerate(labels):
            if question not in label:
                password[i] |= reply
print("!", *password)
