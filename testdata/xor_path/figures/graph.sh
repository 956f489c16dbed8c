# `draw` has no graphs, so this one is spelled out.
edge() { # x1 y1 x2 y2, the weight and its place, and a style
    echo "<path d='M$1 $2L$3 $4' stroke-width='2.5' $8/><text x='$6' y='$7'>$5</text>"
}
vertex() { # x y, its number, its d and the height of that
    echo "<circle cx='$1' cy='$2' r='16' fill='#ffd24a' stroke='#1f2937'/>"
    echo "<text x='$1' y='$(($2 + 5))' font-weight='bold'>$3</text><text x='$1' y='$5'>d = $4</text>"
}
tree="stroke='#1f2937'"
echo "<svg xmlns='http://www.w3.org/2000/svg' width='340' height='200' viewBox='0 0 340 200'" \
    "font-family='sans-serif' font-size='15' text-anchor='middle' fill='#1f2937'>"
echo "<rect width='340' height='200' rx='8' fill='#fbf8f1'/>"
edge 40 55 160 55 5 100 46 "$tree"
edge 160 55 300 55 3 230 46 "$tree"
edge 160 55 230 145 1 182 112 "$tree"
edge 230 145 300 55 6 278 112 "stroke='#d9480f' stroke-dasharray='7 5'"
vertex 40 55 1 0 28
vertex 160 55 2 5 28
vertex 230 145 3 4 184
vertex 300 55 4 6 28
echo "</svg>"
