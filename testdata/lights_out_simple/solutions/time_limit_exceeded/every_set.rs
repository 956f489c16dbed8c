//! Lights Out, by trying every set of buttons. Bit 6r + c is the cell in row r and column c.
//! Fails the case `all_lit`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let lights = (0..30).fold(0, |lights, cell| lights | next() << cell);
    let near = |a: usize, b: usize| (a / 6).abs_diff(b / 6) + (a % 6).abs_diff(b % 6) <= 1;
    let effects: Vec<usize> = (0..30)
        .map(|button| (0..30).filter(|&cell| near(button, cell)).map(|cell| 1 << cell).sum())
        .collect();
    let toggled_by = |set: usize| {
        (0..30)
            .filter(|button| (set >> button) & 1 == 1)
            .fold(0, |all, button| all ^ effects[button])
    };
    let set = (0..1 << 30).find(|&set| toggled_by(set) == lights).unwrap();
    for cell in 0..30 {
        print!("{}{}", (set >> cell) & 1, if cell % 6 == 5 { '\n' } else { ' ' });
    }
}
