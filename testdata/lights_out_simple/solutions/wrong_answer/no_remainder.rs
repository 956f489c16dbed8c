//! Lights Out on arrays padded with zeros.
//! Fails the case `sample`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<u8>().unwrap());
    let mut next = || numbers.next().unwrap();
    let lights = [0; 5].map(|_| [0; 6].map(|_| next()));
    let mut press = [[0; 8]; 7];
    for first_row in 0..64 {
        for (c, cell) in press[1][1..7].iter_mut().enumerate() {
            *cell = (first_row >> c) & 1;
        }
        for r in 1..=5 {
            for c in 1..=6 {
                let around = press[r][c - 1] + press[r][c] + press[r][c + 1] + press[r - 1][c];
                press[r + 1][c] = (lights[r - 1][c - 1] + around).min(1);
            }
        }
        if press[6] == [0; 8] {
            break;
        }
    }
    for row in &press[1..6] {
        let cells: Vec<_> = row[1..7].iter().map(u8::to_string).collect();
        println!("{}", cells.join(" "));
    }
}
