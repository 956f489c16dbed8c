draw --diagonal << 'END'
# 1
+
# 2
++
# 3
++-
# 4
++-+
# 5
++-+-
END
