//! The greatest XOR, by a basis.
//! Fails the case `below_powers_of_two`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut basis = [0u64; 64];
    for _ in 0..next() {
        let mut number = next();
        for bit in (0..64).rev() {
            if number != 0 && (number as f64).log2() as usize == bit {
                if basis[bit] == 0 {
                    basis[bit] = number;
                    break;
                }
                number ^= basis[bit];
            }
        }
    }
    println!("{}", basis.iter().rev().fold(0, |best, number| best.max(best ^ number)));
}
