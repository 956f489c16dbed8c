//! The greatest XOR, by a basis.
//! Fails the case `sample`.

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
    println!("{}", basis.iter().fold(0, |all, number| all ^ number));
}
