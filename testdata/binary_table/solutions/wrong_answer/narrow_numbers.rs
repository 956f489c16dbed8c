//! Binary Table, by the Walsh–Hadamard transform.
//! Fails the case `largest`.

use std::io::Read;

fn transform(values: &mut [i32]) {
    for bit in (0..values.len().trailing_zeros()).map(|level| 1 << level) {
        for i in (0..values.len()).filter(|i| i & bit == 0) {
            (values[i], values[i | bit]) =
                (values[i] + values[i | bit], values[i] - values[i | bit]);
        }
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (n, m): (u32, usize) = (words[0].parse().unwrap(), words[1].parse().unwrap());
    let column = |c: usize| {
        words[2..].iter().fold(0, |bits, row| 2 * bits + (row.as_bytes()[c] & 1) as usize)
    };
    let cost = |bits: usize| bits.count_ones().min(n - bits.count_ones());
    let mut totals = vec![0; 1 << n];
    (0..m).for_each(|c| totals[column(c)] += 1);
    let mut costs: Vec<i32> = (0..1 << n).map(|bits| cost(bits) as i32).collect();
    transform(&mut totals);
    transform(&mut costs);
    totals.iter_mut().zip(costs).for_each(|(total, cost)| *total *= cost);
    transform(&mut totals);
    println!("{}", totals.iter().min().unwrap() >> n);
}
