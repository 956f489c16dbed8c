//! The sign triangle, by splitting it in four.
//! Fails the case `small`.

use std::io::Read;

fn weights(width: usize) -> Vec<u8> {
    (1..=width).fold(vec![0], |narrower, width| {
        let below = |row: usize| narrower[(row ^ (row >> 1)) % narrower.len()];
        (0..1usize << width).map(|row| row.count_ones() as u8 + below(row)).collect()
    })
}

fn count_balanced(n: usize) -> usize {
    let (large, middle, small) = (weights((n + 1) / 2), weights(n / 2), weights((n - 1) / 2));
    let mut count = 0;
    for even in 0..large.len() {
        for odd in 0..middle.len() {
            let left = middle[(even ^ odd) % middle.len()];
            let right = small[(odd ^ (even << 1)) % small.len()];
            let minuses = [large[even], middle[odd], left, right].map(usize::from);
            count += (4 * minuses.iter().sum::<usize>() == n * (n + 1)) as usize;
        }
    }
    count
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    for n in text.split_whitespace().map(|word| word.parse().unwrap()).take_while(|&n| n != 0) {
        println!("{}", count_balanced(n));
    }
}
