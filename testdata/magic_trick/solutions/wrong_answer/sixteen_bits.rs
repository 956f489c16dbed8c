//! Magic Trick.
//! Fails the case `first_and_last_card`.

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
            cards[4 * row..4 * row + 4].iter().map(|card| (1u32 << card) as u16).sum::<u16>()
        });
        let common = first & second;
        match common.count_ones() {
            0 => println!("Case #{}: Volunteer cheated!", case),
            1 => println!("Case #{}: {}", case, common.trailing_zeros()),
            _ => println!("Case #{}: Bad magician!", case),
        }
    }
}
