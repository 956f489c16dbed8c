//! Magic Trick. This program has one bug: find it.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut seen = [0; 17];
    for number in 1..=next() {
        let mut common = Vec::new();
        for _ in 0..2 {
            let row = next();
            for place in 0..16 {
                let card = next();
                if place / 4 + 1 == row {
                    seen[card] += 1;
                    if seen[card] == 2 {
                        common.push(card);
                    }
                }
            }
        }
        match common[..] {
            [] => println!("Case #{}: Volunteer cheated!", number),
            [card] => println!("Case #{}: {}", number, card),
            _ => println!("Case #{}: Bad magician!", number),
        }
    }
}
