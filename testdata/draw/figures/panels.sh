draw << 'END'
# 5×5
111XX
XX1XX
XXX11
1XXX1
X1XX1
# n = 7
++-+-++
END
