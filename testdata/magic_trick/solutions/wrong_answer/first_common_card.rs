//! Magic Trick.
//! Fails the case `bad_magician`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for case in 1..=next() {
        let [first, second] = [0; 2].map(|_| {
            let row = next() - 1;
            let cards: Vec<usize> = (0..16).map(|_| next()).collect();
            cards[4 * row..4 * row + 4].to_vec()
        });
        let common: Vec<_> = first.iter().filter(|card| second.contains(card)).collect();
        match common.len() {
            0 => println!("Case #{}: Volunteer cheated!", case),
            _ => println!("Case #{}: {}", case, common[0]),
        }
    }
}
