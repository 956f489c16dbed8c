//! Binary Table. This program has one bug: find it.

use std::io::Read;

/// Entry x becomes the sum of all entries y, each negated if x & y has an odd number of ones.
fn transform(values: &mut [i64]) {
    let mut half = 1;
    while half < values.len() {
        for start in (0..values.len()).step_by(2 * half) {
            for i in start..start + half {
                values[i] += values[i + half];
                values[i + half] = values[i] - values[i + half];
            }
        }
        half *= 2;
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap();
    let (rows, cols): (usize, usize) = (next().parse().unwrap(), next().parse().unwrap());
    let mut columns = vec![0; cols];
    for _ in 0..rows {
        for (column, digit) in columns.iter_mut().zip(next().bytes()) {
            *column = 2 * *column + usize::from(digit == b'1');
        }
    }
    let mut count = vec![0; 1 << rows];
    for column in columns {
        count[column] += 1;
    }
    let ones = (0..1u32 << rows).map(|column| i64::from(column.count_ones()));
    let mut cost: Vec<i64> = ones.map(|ones| ones.min(rows as i64 - ones)).collect();
    transform(&mut count);
    transform(&mut cost);
    let mut totals: Vec<i64> = count.iter().zip(&cost).map(|(a, b)| a * b).collect();
    transform(&mut totals);
    println!("{}", totals.iter().min().unwrap() >> rows);
}
