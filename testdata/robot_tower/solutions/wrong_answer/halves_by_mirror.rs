//! Robot Tower: build the tower on every bottom row.
//! Fails the case `symmetric_centres`.

use std::io::Read;

fn count_b(mut row: u32, rows: u32) -> u32 {
    let mut count = 0;
    for width in (1..=rows).rev() {
        row &= (1 << width) - 1;
        count += row.count_ones();
        row ^= row >> 1;
    }
    count
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (a, b) = (next(), next());
    let rows = (1..45).find(|rows| rows * (rows + 1) / 2 >= a + b).unwrap();
    println!(
        "{}",
        2 * (0..1u32 << rows)
            .filter(|&row| row <= row.reverse_bits() >> (32 - rows) && count_b(row, rows) == b)
            .count()
    );
}
