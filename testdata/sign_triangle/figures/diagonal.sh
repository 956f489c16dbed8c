draw --diagonal << 'END'
#
++-+
#
++-++
#
++-+-
END
