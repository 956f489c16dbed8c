//! Cardiology: follow the cards for each pick-up position.
//! Fails the case `four_centres`.

use std::io::Read;

fn off_centre(index: u64, length: u64) -> u64 {
    index.abs_diff((length + 1) / 2)
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (rows, cols) = (next(), next());
    let (mut nearest, mut best) = (u64::MAX, String::new());
    for pickup in 1..=cols {
        let moved = |place: u64| (pickup - 1) * rows + place / cols;
        let (mut first, mut last, mut rounds) = (0, rows * cols - 1, 0);
        while (moved(first), moved(last)) != (first, last) {
            (first, last, rounds) = (moved(first), moved(last), rounds + 1);
        }
        let (row, col) = (first / cols + 1, first % cols + 1);
        let distance = off_centre(row, rows) + off_centre(col, cols);
        if first == last && distance < nearest {
            (nearest, best) = (distance, format!("{} {} {} {}", pickup, row, col, rounds));
        }
    }
    println!("{}", best);
}
