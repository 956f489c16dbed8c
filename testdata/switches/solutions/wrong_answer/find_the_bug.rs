//! Switches. Bit 0 of an equation is its right-hand side. This program has one bug: find it.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for _ in 0..next() {
        let n = next();
        let mut equations: Vec<usize> = (1..=n).map(|i| (1 << i) | next()).collect();
        equations.iter_mut().for_each(|equation| *equation ^= next());
        while let (i @ 1.., j) = (next(), next()) {
            equations[j - 1] |= 1 << i;
        }
        let mut rank = 0;
        for unknown in 1..=n {
            match (unknown - 1..n).find(|&row| (equations[row] >> unknown) & 1 == 1) {
                Some(row) => equations.swap(rank, row),
                None => continue,
            }
            for row in rank + 1..n {
                if (equations[row] >> unknown) & 1 == 1 {
                    equations[row] ^= equations[rank];
                }
            }
            rank += 1;
        }
        if equations.contains(&1) {
            println!("Oh,it's impossible~!!");
        } else {
            println!("{}", 1 << (n - rank));
        }
    }
}
