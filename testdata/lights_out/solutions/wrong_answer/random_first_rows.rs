//! Lights Out: try first rows at random.
//! Fails the case `many_boards`.

use std::io::Read;

fn solve(lights: [u32; 5], state: &mut u32) -> [u32; 5] {
    let mut presses = [0; 5];
    for _ in 0..200 {
        *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let (mut above, mut here) = (0, *state >> 26);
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
    let mut state = 1;
    for puzzle in 1..=next() {
        let lights = [0; 5].map(|_| (0..6).fold(0, |row, _| 2 * row + next()));
        println!("PUZZLE #{}", puzzle);
        for row in solve(lights, &mut state) {
            let cells: Vec<_> = (0..6).rev().map(|bit| ((row >> bit) & 1).to_string()).collect();
            println!("{}", cells.join(" "));
        }
    }
}
