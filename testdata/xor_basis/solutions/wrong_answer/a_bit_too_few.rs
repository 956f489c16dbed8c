//! The greatest XOR, by a basis of just the bits that are needed.
//! Fails the case `a_power_is_greatest`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<u64> =
        text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let bits = numbers.iter().max().unwrap().next_power_of_two().trailing_zeros() as usize;
    let mut basis = vec![0; bits];
    for mut number in numbers {
        for bit in (0..bits).rev() {
            if (number >> bit) & 1 == 1 {
                if basis[bit] == 0 {
                    basis[bit] = number;
                }
                number ^= basis[bit];
            }
        }
    }
    println!("{}", basis.iter().rev().fold(0, |best, number| best.max(best ^ number)));
}
