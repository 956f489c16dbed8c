//! The greatest XOR. This program has one bug: find it.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut basis = [0u64; 50];
    for _ in 0..next() {
        let mut number = next();
        for bit in (0..50).rev() {
            if (number >> bit) & 1 == 1 {
                if basis[bit] == 0 {
                    basis[bit] = number;
                    break;
                }
                number ^= basis[bit];
            }
        }
    }
    let mut best = 0;
    for number in basis {
        best = best.max(best ^ number);
    }
    println!("{}", best);
}
