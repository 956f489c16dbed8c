draw --digits << 'END'
# p
001110
# p << 1
011100
# p >> 1
000111
# XOR
010101
END
