//! Backtracking on an array, with 0 for + and 1 for -.

use std::io::{self, Read};

struct Table {
    /// `cell[r][c]` is sign c of row r, both counted from 0.
    cell: [[usize; 32]; 32],
    /// How many + and - it has so far.
    used: [usize; 2],
}

/// Counts the balanced triangles that grow from the first `width` signs of the first row.
fn search(table: &mut Table, width: usize, n: usize, half: usize) -> u64 {
    if table.used[0] > half || table.used[1] > half {
        return 0;
    } else if width == n {
        return 1;
    }
    let mut balanced = 0;
    for sign in 0..=1 {
        // Do: write the new diagonal, and count its minuses.
        let cell = &mut table.cell;
        cell[0][width] = sign;
        let mut minuses = sign;
        // This is always cell[r - 1][c + 1]. A variable is faster to read than the array.
        let mut last_written = sign;
        // `1..=width` means the same, but compiles to a slower loop here.
        for r in 1..width + 1 {
            let c = width - r;
            cell[r][c] = cell[r - 1][c] ^ last_written;
            last_written = cell[r][c];
            minuses += last_written;
        }
        let pluses = width + 1 - minuses;
        table.used[0] += pluses;
        table.used[1] += minuses;

        balanced += search(table, width + 1, n, half);

        // Undo: take the diagonal out of the counts again.
        table.used[0] -= pluses;
        table.used[1] -= minuses;
    }
    balanced
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let values = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    for n in values.take_while(|&n| n != 0) {
        let cells = n * (n + 1) / 2;
        let mut table = Table { cell: [[0; 32]; 32], used: [0; 2] };
        println!("{}", if cells % 2 == 0 { search(&mut table, 0, n, cells / 2) } else { 0 });
    }
}
