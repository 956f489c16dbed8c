//! Lights Out. This program has one bug: find it.

use std::io::Read;

const ROWS: usize = 5;
const COLS: usize = 6;
type Grid = [[usize; COLS + 2]; ROWS + 1];

/// Whether a light is on (1) after the presses on it, beside it and above it.
fn still_on(lights: &Grid, press: &Grid, r: usize, c: usize) -> usize {
    let beside = press[r][c - 1] + press[r][c + 1];
    (lights[r][c] + press[r][c] + beside + press[r - 1][c]) % 2
}

/// Fills in the presses that the first row forces. Returns whether they darken the last row too.
fn chase(lights: &Grid, press: &mut Grid) -> bool {
    for r in 1..ROWS {
        for c in 1..=COLS {
            press[r + 1][c] = still_on(lights, press, r, c);
        }
    }
    (1..COLS).all(|c| still_on(lights, press, ROWS, c) == 0)
}

/// Adds 1 to the first row, read as a binary number whose lowest digit is on the left.
fn next_first_row(press: &mut Grid) {
    let mut c = 1;
    while press[1][c] == 1 {
        press[1][c] = 0;
        c += 1;
    }
    press[1][c] = 1;
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (mut lights, mut press) = (Grid::default(), Grid::default());
    for row in &mut lights[1..] {
        for light in &mut row[1..=COLS] {
            *light = next();
        }
    }
    while !chase(&lights, &mut press) {
        next_first_row(&mut press);
    }
    for row in &press[1..] {
        let words: Vec<String> = row[1..=COLS].iter().map(usize::to_string).collect();
        println!("{}", words.join(" "));
    }
}
