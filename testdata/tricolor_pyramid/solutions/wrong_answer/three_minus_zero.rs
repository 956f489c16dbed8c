//! Tricolor Pyramid.
//! Fails the case `two_blue`.

use std::io::Read;

const PASCAL: [[usize; 3]; 3] = [[1, 0, 0], [1, 1, 0], [1, 2, 1]];

fn binomial_mod_3(n: usize, k: usize) -> usize {
    if k == 0 {
        return 1;
    }
    PASCAL[n % 3][k % 3] * binomial_mod_3(n / 3, k / 3) % 3
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let letters = text.split_whitespace().nth(1).unwrap();
    let height = letters.len() - 1;
    let mut sum = 0;
    for (i, letter) in letters.chars().enumerate() {
        sum += binomial_mod_3(height, i) * "BWR".find(letter).unwrap();
    }
    let top = if height % 2 == 1 { 3 - sum % 3 } else { sum % 3 };
    match top {
        0 => println!("B"),
        1 => println!("W"),
        _ => println!("R"),
    }
}
