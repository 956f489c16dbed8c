//! Binary Table: try every set of rows.
//! Fails the case `largest`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (n, m): (u32, usize) = (words[0].parse().unwrap(), words[1].parse().unwrap());
    let column = |c: usize| {
        words[2..].iter().fold(0, |bits, row| 2 * bits + (row.as_bytes()[c] & 1) as usize)
    };
    let cost = |bits: usize| bits.count_ones().min(n - bits.count_ones());
    let columns: Vec<usize> = (0..m).map(column).collect();
    let total = |flips: usize| columns.iter().map(|column| cost(column ^ flips)).sum::<u32>();
    println!("{}", (0..1 << n).map(total).min().unwrap());
}
