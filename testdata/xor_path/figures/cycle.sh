draw --digits << 'END'
walk 路线 1-2-4: 110
cycle 环 2-3-4-2: X00
XOR 异或: 010
END
