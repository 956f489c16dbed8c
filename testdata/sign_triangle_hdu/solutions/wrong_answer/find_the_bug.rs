//! The sign triangle, many queries. This program has one bug: find it.

use std::io::Read;

const LARGEST_N: usize = 24;

/// Adds to `balanced` this triangle and all that grow from it. `diagonal` is its right edge from
/// the top (bit 0) down, with 1 for -. `surplus` is its number of - less its number of +.
fn tally(balanced: &mut [u64], width: usize, diagonal: u32, surplus: i32) {
    if width == LARGEST_N {
        return;
    }
    if surplus == 0 {
        balanced[width] += 1;
    }
    let width = width + 1;
    let cells = (1 << width) - 1;
    // Under a new +, cell i is the XOR of the old diagonal's first i cells.
    let running_xor = [1, 2, 4, 8, 16].iter().fold(diagonal << 1, |bits, i| bits ^ (bits << i));
    let under_plus = running_xor & cells;
    let gain = 2 * under_plus.count_ones() as i32 - width as i32;
    // Under a new - every one of those cells is flipped.
    tally(balanced, width, under_plus, surplus + gain);
    tally(balanced, width, under_plus ^ cells, surplus - gain);
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut balanced = [0; LARGEST_N + 1];
    tally(&mut balanced, 0, 0, 0);
    for n in numbers.take_while(|&n| n != 0) {
        println!("{} {}", n, balanced[n]);
    }
}
