//! The fewest presses: try each first row, one byte a cell.
//! Fails the case `fewest_not_first`.

use std::io::Read;

fn chase(lights: &[&str], first_row: Vec<u8>) -> Option<Vec<Vec<u8>>> {
    let cols = first_row.len();
    let mut presses = vec![vec![0; cols], first_row];
    for (r, row) in lights.iter().enumerate() {
        let around = |c: usize| presses[r + 1][c.max(1) - 1..cols.min(c + 2)].iter().sum::<u8>();
        let below =
            (0..cols).map(|c| (row.as_bytes()[c] + presses[r][c] + around(c)) % 2).collect();
        presses.push(below);
    }
    let still_lit = presses.pop()?;
    (!still_lit.contains(&1)).then(|| presses.split_off(1))
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let cols: u32 = words[1].parse().unwrap();
    let first_rows =
        (0..1u64 << cols).map(|bits| (0..cols).rev().map(|c| (bits >> c) as u8 & 1).collect());
    let count =
        |presses: &Vec<Vec<u8>>| presses.iter().flatten().filter(|&&press| press == 1).count();
    match first_rows
        .filter_map(|row| chase(&words[2..], row))
        .min_by_key(|presses| count(&presses[..1].to_vec()))
    {
        None => println!("IMPOSSIBLE"),
        Some(presses) => {
            println!("{}", count(&presses));
            for row in presses {
                println!("{}", row.iter().map(u8::to_string).collect::<String>());
            }
        }
    }
}
