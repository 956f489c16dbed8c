//! The sign triangle, by backtracking.
//! Fails the case `past_the_table`.

use std::io::Read;

/// `diagonal` is the right edge so far, from the top down, with 1 for `-`.
fn search(n: u32, width: u32, diagonal: u64, minuses: u32) -> u64 {
    let half = n * (n + 1) / 4;
    let pluses = width * (width + 1) / 2 - minuses;
    if minuses > half || pluses > half {
        return 0;
    }
    if width == n {
        return 1;
    }
    let mut count = 0;
    for sign in 0..2 {
        let mut next: u64 = sign;
        for i in 0..width {
            next |= (((next ^ diagonal) >> i) & 1) << (i + 1);
        }
        count += search(n, width + 1, next, minuses + next.count_ones());
    }
    count
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    for n in text.split_whitespace().map(|word| word.parse().unwrap()).take_while(|&n| n != 0) {
        println!("{}", search(n, 0, 0, 0));
    }
}
