//! Bad Juice, with a friend for each bottle but the last.
//! Fails the case `sample`.

use std::io;

fn read_line() -> String {
    io::stdin().lines().next().unwrap().unwrap().trim().to_string()
}

fn main() {
    let bottles: usize = read_line().parse().unwrap();
    println!("{}", bottles - 1);
    for bottle in 1..bottles {
        println!("1 {}", bottle);
    }
    println!("{}", read_line().find('1').map_or(bottles, |friend| friend + 1));
}
