draw --digits << 'END'
# f0 = 1
001
# f1 = x
010
# f2 = x² + 1
100
# f3 = x³
000
END
