//! The top of the pyramid, by Lucas's theorem.
//! Fails the case `longest_input`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().take(1 << 21).read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let height = numbers.next().unwrap() - 1;
    let counted = numbers.enumerate().filter(|&(i, _)| i & height == i);
    println!("{}", counted.fold(0, |top, (_, value)| top ^ value));
}
