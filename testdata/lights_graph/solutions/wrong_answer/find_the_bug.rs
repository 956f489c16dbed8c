//! Lights. This program has one bug: find it.

use std::collections::HashMap;
use std::io::Read;

/// For each subset of the switches: the lights that it toggles, and its size.
fn subsets(switches: &[u64]) -> Vec<(u64, usize)> {
    let mut subsets = vec![(0, 0)];
    for switch in switches {
        for i in 0..subsets.len() {
            subsets.push((subsets[i].0 ^ switch, subsets[i].1 + 1));
        }
    }
    subsets
}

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
    let mut fewest_for = HashMap::new();
    for (toggled, size) in subsets(&switches[..lights / 2]) {
        let fewest = fewest_for.entry(toggled).or_insert(size);
        *fewest = size.min(*fewest);
    }
    let mut best = lights;
    for (toggled, size) in subsets(&switches[lights - lights / 2..]) {
        if let Some(rest) = fewest_for.get(&(all_on ^ toggled)) {
            best = best.min(size + rest);
        }
    }
    println!("{}", best);
}
