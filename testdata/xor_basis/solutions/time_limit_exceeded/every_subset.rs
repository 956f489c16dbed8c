//! The greatest XOR, by trying every subset in Gray-code order.
//! Fails the case `low_rank`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let values: Vec<u64> = (0..next()).map(|_| next()).collect();
    let (mut xor, mut best) = (0, 0);
    for step in 1..1u64 << values.len() {
        xor ^= values[step.trailing_zeros() as usize];
        best = best.max(xor);
    }
    println!("{}", best);
}
