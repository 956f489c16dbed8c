//! The fewest switches, by elimination and a search among the free ones.
//! Fails the case `last_free_switch`.

use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let lights = numbers[0];
    let mut switches: Vec<u64> = (0..lights).map(|light| 1 << light).collect();
    for wire in numbers[2..].chunks(2) {
        switches[wire[0] - 1] |= 1 << (wire[1] - 1);
        switches[wire[1] - 1] |= 1 << (wire[0] - 1);
    }

    // Pairs of an effect, and the switches that have it.
    let mut basis: Vec<(u64, u64)> = Vec::new();
    let reduced = |basis: &[(u64, u64)], start: (u64, u64)| {
        basis.iter().fold(start, |pair, entry| pair.min((pair.0 ^ entry.0, pair.1 ^ entry.1)))
    };
    let mut quiet = Vec::new();
    for (index, &effect) in switches.iter().enumerate() {
        match reduced(&basis, (effect, 1 << index)) {
            (0, used) => quiet.push(used),
            pair => basis.push(pair),
        }
    }
    let mut ways = vec![reduced(&basis, ((1 << lights) - 1, 0)).1];
    for change in quiet.iter().take(20) {
        ways.extend(ways.clone().iter().map(|way| way ^ change));
    }
    println!("{}", ways.iter().map(|way| way.count_ones()).min().unwrap());
}
