//! Cardiology, by following every card for every p.
//! Fails the case `largest`.

use std::io::Read;

/// Where a card comes to rest, and after how many rounds.
fn settle(rows: u64, cols: u64, pickup: u64, mut place: u64) -> (u64, u64) {
    let mut rounds = 0;
    loop {
        let moved = (pickup - 1) * rows + place / cols;
        if moved == place {
            return (place, rounds);
        }
        place = moved;
        rounds += 1;
    }
}

/// The distance to the nearer middle of 1 to `length`: an even length has two.
fn off_centre(index: u64, length: u64) -> u64 {
    index.abs_diff(length - length / 2).min(index.abs_diff(length / 2 + 1))
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (rows, cols) = (next(), next());
    let mut tricks = Vec::new();
    for pickup in 1..=cols {
        let (first, mut rounds) = settle(rows, cols, pickup, 0);
        let mut is_stable = true;
        for card in 1..rows * cols {
            let (place, own_rounds) = settle(rows, cols, pickup, card);
            is_stable &= place == first;
            rounds = rounds.max(own_rounds);
        }
        if is_stable {
            let (row, col) = (first / cols + 1, first % cols + 1);
            tricks.push((off_centre(row, rows) + off_centre(col, cols), pickup, row, col, rounds));
        }
    }
    let (_, pickup, row, col, rounds) = tricks.iter().min().unwrap();
    println!("{} {} {} {}", pickup, row, col, rounds);
}
