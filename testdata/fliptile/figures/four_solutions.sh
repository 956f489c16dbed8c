draw << 'END'
# 3
11x
X0x
# 3
1Xx
1x0
# 1
X10
100
# 5
XX0
Xxx
END
