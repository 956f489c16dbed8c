//! Switches, by trying every set.
//! Fails the case `largest`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for _ in 0..next() {
        let n = next();
        let change = (0..2 * n).fold(0, |change, i| change ^ next() << (i % n));
        let mut effects: Vec<usize> = (0..n).map(|i| 1 << i).collect();
        while let (i @ 1.., j) = (next(), next()) {
            effects[i - 1] |= 1 << (j - 1);
        }
        let flipped_by =
            |set: usize| (0..n).filter(|i| (set >> i) & 1 == 1).fold(0, |all, i| all ^ effects[i]);
        match (0..1 << n).filter(|&set| flipped_by(set) == change).count() {
            0 => println!("Oh,it's impossible~!!"),
            count => println!("{}", count),
        }
    }
}
