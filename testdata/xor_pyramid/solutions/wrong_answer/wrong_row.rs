//! Xor Pyramid.
//! Fails the case `only_the_ends`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let n = next();
    let mut top = 0;
    for i in 0..n {
        let value = next();
        if i & n == i {
            top ^= value;
        }
    }
    println!("{}", top);
}
