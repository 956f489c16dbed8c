//! The sign triangle: try every first row, with each row of the triangle in one word.

use std::io::Read;

fn minuses(mut row: u32, n: u32) -> u32 {
    let mut count = 0;
    for width in (1..n + 1).rev() {
        count += (row & ((1 << width) - 1)).count_ones();
        row ^= row >> 1;
    }
    count
}

fn balanced(n: u32) -> usize {
    let cells = n * (n + 1) / 2;
    if cells % 2 == 1 {
        return 0;
    }
    (0..1 << n).filter(|&row| minuses(row, n) == cells / 2).count()
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut known = std::collections::HashMap::new();
    for n in text.split_whitespace().map(|word| word.parse().unwrap()).take_while(|&n| n != 0) {
        println!("{}", known.entry(n).or_insert_with(|| balanced(n)));
    }
}
