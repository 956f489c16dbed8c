//! Xor Pyramid. This program has one bug: find it.

use std::io::Read;

fn binomial_is_odd(n: usize, k: usize) -> bool {
    k & n == n
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let height = next() - 1;
    let mut top = 0;
    for i in 0..=height {
        let value = next();
        if binomial_is_odd(height, i) {
            top ^= value;
        }
    }
    println!("{}", top);
}
