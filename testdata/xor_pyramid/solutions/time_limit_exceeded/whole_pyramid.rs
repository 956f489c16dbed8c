//! Xor Pyramid.
//! Fails the case `largest`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let n = next();
    let mut row: Vec<u64> = (0..n).map(|_| next()).collect();
    while row.len() > 1 {
        row = row.windows(2).map(|pair| pair[0] ^ pair[1]).collect();
    }
    println!("{}", row[0]);
}
