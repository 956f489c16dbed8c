awk 'BEGIN {
    c[0] = 1
    for (r = 0; r < 18; r++) {
        for (i = r; i > 0; i--) c[i] = (c[i] + c[i - 1]) % 3
        for (i = 0; i < 18; i++) printf "%s", substr("01X", c[i] + 1, 1)
        print ""
    }
}' | draw
