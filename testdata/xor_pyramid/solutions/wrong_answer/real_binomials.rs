//! Xor Pyramid.
//! Fails the case `huge_binomials`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let n = next();
    let (mut top, mut paths) = (0, 1u64);
    for i in 0..n {
        let value = next();
        if paths % 2 == 1 {
            top ^= value;
        }
        paths = paths.wrapping_mul(n - 1 - i) / (i + 1);
    }
    println!("{}", top);
}
