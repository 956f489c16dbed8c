draw --digits << 'END'
# the basis 线性基
9: X001
5: 0X01
3: 00X1
# first four values 前四个值
0: xxx0
3: xxX1
5: xXx1
6: xXX0
# last four values 后四个值
9: Xxx1
10: XxX0
12: XXx0
15: XXX1
END
