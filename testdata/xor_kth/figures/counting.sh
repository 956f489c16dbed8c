draw --digits << 'END'
# basis 线性基
9: X001
5: 0X01
3: 00X1
# 0, 1, 2, 3
0: xxx0
3: xxX1
5: xXx1
6: xXX0
# 4, 5, 6, 7
9: Xxx1
10: XxX0
12: XXx0
15: XXX1
END
