//! Fliptile. This program has one bug: find it.

use std::io::Read;

/// The presses that `first_row` forces, if they turn every tile to 0.
fn chase(lights: &[usize], cols: usize, first_row: usize) -> Option<Vec<usize>> {
    let (mut presses, mut above, mut here) = (Vec::new(), 0, first_row);
    for row in lights {
        presses.push(here);
        (above, here) = (here, (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) % (1 << cols));
    }
    (here == 0).then_some(presses)
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (rows, cols) = (next(), next());
    let lights: Vec<usize> =
        (0..rows).map(|_| (0..cols).fold(0, |row, _| 2 * row + next())).collect();
    let (mut fewest, mut best) = (0, Vec::new());
    for first_row in 0..1 << cols {
        if let Some(presses) = chase(&lights, cols, first_row) {
            let count: u32 = presses.iter().map(|row| row.count_ones()).sum();
            if fewest == 0 || count < fewest {
                (fewest, best) = (count, presses);
            }
        }
    }
    if fewest == 0 {
        println!("IMPOSSIBLE");
        return;
    }
    for row in best {
        for bit in (0..cols).rev() {
            print!("{}{}", (row >> bit) & 1, if bit > 0 { ' ' } else { '\n' });
        }
    }
}
