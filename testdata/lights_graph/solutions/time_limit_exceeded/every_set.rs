//! Lights, by trying every set. In Gray-code order, each differs from the last by one switch.
//! Fails the case `largest`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (lights, wires) = (next(), next());
    let mut switches: Vec<u64> = (0..lights).map(|light| 1 << light).collect();
    for _ in 0..wires {
        let (a, b) = (next() - 1, next() - 1);
        switches[a] |= 1 << b;
        switches[b] |= 1 << a;
    }
    let all_on = (1 << lights) - 1;
    let (mut toggled, mut best) = (0, lights as u32);
    for step in 1..1u64 << lights {
        toggled ^= switches[step.trailing_zeros() as usize];
        if toggled == all_on {
            best = best.min((step ^ (step >> 1)).count_ones());
        }
    }
    println!("{}", best);
}
