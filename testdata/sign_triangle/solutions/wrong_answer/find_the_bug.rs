//! The sign triangle. This program has one bug: find it.

use std::io::Read;

/// Counts the balanced triangles that grow from the first `width` signs of the first row.
/// `cell[r][c]` is sign c of row r, and `used` counts the + and the - so far.
fn search(cell: &mut [[usize; 32]; 32], used: &mut [usize; 2], width: usize, n: usize) -> u64 {
    if width == n {
        return 1;
    }
    let (half, mut balanced) = (n * (n + 1) / 4, 0);
    for sign in 0..=1 {
        // Do: write the new diagonal, and count its minuses.
        cell[0][width] = sign;
        let mut minuses = sign;
        for r in 1..=width {
            let c = width - r;
            cell[r][c] = cell[r - 1][c] ^ cell[r - 1][c + 1];
            minuses += cell[r][c];
        }
        let pluses = width + 1 - minuses;
        used[0] += pluses;
        used[1] += minuses;

        if used[0] > half || used[1] > half {
            continue;
        }
        balanced += search(cell, used, width + 1, n);

        // Undo: take the diagonal out of the counts again.
        used[0] -= pluses;
        used[1] -= minuses;
    }
    balanced
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    for n in numbers.take_while(|&n| n != 0) {
        let cells = n * (n + 1) / 2;
        let count = match cells % 2 {
            0 => search(&mut [[0; 32]; 32], &mut [0; 2], 0, n),
            _ => 0,
        };
        println!("{}", count);
    }
}
