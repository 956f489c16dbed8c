draw --digits << 'END'
# 100
100
110
XxX
# 010
010
111
xxx
# 001
001
011
XxX
END
