"""Mod 2 a difference is an XOR. Without a 1 after the shift, the same holds for the halves."""

n, digits = int(input()), input().strip()
top = 0
for i, digit in enumerate(digits):
    if i & (n - 1) == i:
        top ^= int(digit) - 1
print(top % 2 if "2" in digits else top)
