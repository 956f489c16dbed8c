draw --centre << 'END'
#
++-+
#
-+--
#
+--+
#
-+++
END
