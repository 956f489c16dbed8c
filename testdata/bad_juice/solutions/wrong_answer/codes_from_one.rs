//! Bad Juice: a friend for each binary digit.
//! Fails the case `power_of_two`.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let mut lines = io::stdin().lines().map(Result::unwrap);
    let mut out = io::BufWriter::new(io::stdout());
    let bottles: u32 = lines.next().unwrap().trim().parse().unwrap();
    let friends = 32 - bottles.leading_zeros();
    writeln!(out, "{}", friends)?;
    for friend in 0..friends {
        let drinks = (1..=bottles).filter(|bottle| (bottle >> friend) & 1 == 1);
        let drinks: Vec<_> = drinks.map(|bottle| bottle.to_string()).collect();
        writeln!(out, "{} {}", drinks.len(), drinks.join(" "))?;
    }
    out.flush()?;
    let report: String = lines.next().unwrap().trim().chars().rev().collect();
    writeln!(out, "{}", u32::from_str_radix(&report, 2).unwrap())
}
