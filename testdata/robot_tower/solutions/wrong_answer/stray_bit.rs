//! Robot Tower: build the tower on every bottom row.
//! Fails the case `sample`.

use std::io::Read;

fn count_b(mut row: u32, rows: u32) -> u32 {
    let mut count = 0;
    for _ in 0..rows {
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
    println!("{}", (0..1 << rows).filter(|&row| count_b(row, rows) == b).count());
}
