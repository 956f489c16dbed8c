//! Lights Out. This program has one bug: find it.

use std::io::Read;

const ROWS: usize = 5;
const COLS: usize = 6;
const FULL_ROW: usize = (1 << COLS) - 1;
type Grid = [usize; ROWS];

/// Presses all the given buttons of one row at once.
fn press(lights: &mut Grid, row: usize, buttons: usize) {
    lights[row] ^= (buttons ^ (buttons << 1) ^ (buttons >> 1)) & FULL_ROW;
    if row > 0 {
        lights[row - 1] ^= buttons;
    }
    if row + 1 < ROWS {
        lights[row + 1] ^= buttons;
    }
}

/// The presses that `first_row` forces, if they turn every light off.
fn chase(lights: &mut Grid, first_row: usize) -> Option<Grid> {
    let mut presses = [0; ROWS];
    for row in 0..ROWS {
        presses[row] = if row == 0 { first_row } else { lights[row - 1] };
        press(lights, row, presses[row]);
    }
    (lights[ROWS - 1] == 0).then_some(presses)
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for puzzle in 1..=next() {
        let mut lights = [0; ROWS].map(|_| (0..COLS).fold(0, |row, _| 2 * row + next()));
        println!("PUZZLE #{}", puzzle);
        let presses = (0..=FULL_ROW).find_map(|first_row| chase(&mut lights, first_row));
        for row in presses.unwrap_or_default() {
            for bit in (0..COLS).rev() {
                print!("{}{}", (row >> bit) & 1, if bit > 0 { ' ' } else { '\n' });
            }
        }
    }
}
