draw --digits << 'END'
# a = b = 0
001
101
# a
101
101
# b
010
111
END
