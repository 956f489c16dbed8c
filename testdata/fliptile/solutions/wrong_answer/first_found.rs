//! Fliptile: try each first row, as a bitmask.
//! Fails the case `fewest_not_first`.

use std::io::Read;

fn chase(lights: &[u32], cols: u32, first_row: u32) -> Option<Vec<u32>> {
    let mut presses = Vec::new();
    let (mut above, mut here) = (0, first_row);
    for row in lights {
        presses.push(here);
        let below = (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & ((1 << cols) - 1);
        (above, here) = (here, below);
    }
    (here == 0).then_some(presses)
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (rows, cols) = (next(), next());
    let lights: Vec<u32> =
        (0..rows).map(|_| (0..cols).fold(0, |row, _| 2 * row + next())).collect();
    let best = (0..1 << cols).find_map(|first_row| chase(&lights, cols, first_row));
    if best.is_none() {
        println!("IMPOSSIBLE");
    }
    for row in best.unwrap_or_default() {
        let cells: Vec<_> = (0..cols).rev().map(|bit| ((row >> bit) & 1).to_string()).collect();
        println!("{}", cells.join(" "));
    }
}
