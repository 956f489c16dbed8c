//! Bad Juice. This program has one bug: find it.

use std::io;

fn read_line() -> String {
    io::stdin().lines().next().unwrap().unwrap().trim().to_string()
}

fn spoiled(ill: &str) -> usize {
    let mut number = 0;
    for digit in ill.chars() {
        number = 2 * number + usize::from(digit == '1');
    }
    number + 1
}

fn main() {
    let bottles: usize = read_line().parse().unwrap();
    let friends = bottles.next_power_of_two().trailing_zeros();
    println!("{}", friends); // println! also flushes
    for friend in 0..friends {
        let drinks: Vec<_> =
            (1..=bottles).filter(|bottle| ((bottle - 1) >> friend) & 1 == 1).collect();
        print!("{}", drinks.len());
        for bottle in drinks {
            print!(" {}", bottle);
        }
        println!();
    }
    println!("{}", spoiled(&read_line()));
}
