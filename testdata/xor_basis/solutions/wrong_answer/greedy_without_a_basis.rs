//! The greatest XOR: take each number, the largest first, if that helps.
//! Fails the case `largest_first_fails`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut values: Vec<u64> = (0..next()).map(|_| next()).collect();
    values.sort_unstable();
    println!("{}", values.iter().rev().fold(0, |best, number| best.max(best ^ number)));
}
