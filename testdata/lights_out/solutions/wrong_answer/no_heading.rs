//! Lights Out: try each first row, as a bitmask.
//! Fails the case `sample`.

use std::io::Read;

fn solve(lights: [u32; 5]) -> [u32; 5] {
    let mut presses = [0; 5];
    for first_row in 0..64 {
        let (mut above, mut here) = (0, first_row);
        for row in 0..5 {
            presses[row] = here;
            let below = (lights[row] ^ above ^ here ^ (here << 1) ^ (here >> 1)) & 63;
            (above, here) = (here, below);
        }
        if here == 0 {
            break;
        }
    }
    presses
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u32>().unwrap());
    let mut next = || numbers.next().unwrap();
    for _ in 1..=next() {
        let lights = [0; 5].map(|_| (0..6).fold(0, |row, _| 2 * row + next()));
        for row in solve(lights) {
            let cells: Vec<_> = (0..6).rev().map(|bit| ((row >> bit) & 1).to_string()).collect();
            println!("{}", cells.join(" "));
        }
    }
}
