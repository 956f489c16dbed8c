draw --digits << 'END'
0101x1
0011x0
0000X1
END
