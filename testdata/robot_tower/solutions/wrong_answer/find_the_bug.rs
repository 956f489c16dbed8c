//! Robot Tower. This program has one bug: find it.

use std::io::Read;

/// The number of ones in the whole triangle of a row.
fn weight(mut row: u32, mut width: u32) -> u32 {
    let mut ones = 0;
    while width > 1 {
        row &= (1 << width) - 1;
        ones += row.count_ones();
        row ^= row >> 1;
        width -= 1;
    }
    ones
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (kind_a, kind_b) = (next(), next());
    let rows = (1..32).find(|rows| rows * (rows + 1) / 2 >= kind_a + kind_b).unwrap();
    println!("{}", (0..1 << rows).filter(|&bottom| weight(bottom, rows) == kind_b).count());
}
