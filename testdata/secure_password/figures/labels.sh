draw --digits << 'END'
place 位置: ^ 1 2 3 4
question 询问 1: 1101
question 询问 2: 1010
question 询问 3: xXXx
question 询问 4: xxxX
END
