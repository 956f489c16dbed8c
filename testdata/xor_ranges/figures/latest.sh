draw --digits << 'END'
# r = 1
place 位置 1: X100
-: 0000
# r = 2
place 位置 2: X010
place 位置 1: 0X10
# r = 3
place 位置 2: X010
place 位置 3: 0X10
END
