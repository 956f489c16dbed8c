//! Lights Out on any board: chase each first row, one byte a cell.
//! Fails the case `all_lit`.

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
    let mut first_row = vec![0; words[1].parse().unwrap()];
    let mut solutions = Vec::new();
    loop {
        solutions.extend(chase(&words[2..], first_row.clone()));
        match first_row.iter().rposition(|&press| press == 0) {
            Some(place) => {
                first_row[place..].fill(0);
                first_row[place] = 1;
            }
            None => break,
        }
    }
    if solutions.is_empty() {
        println!("IMPOSSIBLE");
        return;
    }
    println!("{}", solutions.len().trailing_zeros());
    for row in solutions.last().unwrap() {
        println!("{}", row.iter().map(u8::to_string).collect::<String>());
    }
}
