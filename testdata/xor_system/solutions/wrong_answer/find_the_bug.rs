//! Linear equations mod 2. This program has one bug: find it.

use std::io::Read;

/// Unknown j is bit j % 64 of word j / 64. The right-hand side follows the last unknown.
type Row = [u64; 65];

fn bit(row: &Row, col: usize) -> bool {
    (row[col / 64] >> (col % 64)) & 1 == 1
}

/// Gauss-Jordan elimination. Returns the pivots' columns: pivot i is then in row i.
fn eliminate(rows: &mut [Row], unknowns: usize) -> Vec<usize> {
    let mut pivots = Vec::new();
    for col in 0..unknowns {
        let rank = pivots.len();
        if let Some(found) = (rank..rows.len()).find(|&i| bit(&rows[i], col)) {
            rows.swap(rank, found);
            let pivot = rows[rank];
            for (i, row) in rows.iter_mut().enumerate() {
                if i != rank && bit(row, col) {
                    row.iter_mut().zip(&pivot).for_each(|(word, other)| *word ^= other);
                }
            }
            pivots.push(col);
        }
    }
    pivots
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap();
    let (count, unknowns): (usize, usize) = (next().parse().unwrap(), next().parse().unwrap());
    let mut rows = vec![[0; 65]; count];
    for row in &mut rows {
        let digits = next();
        for start in (0..unknowns).step_by(64) {
            let word = &digits[start..unknowns.min(start + 64)];
            row[start / 64] = u64::from_str_radix(word, 2).unwrap();
        }
    }
    for (row, digit) in rows.iter_mut().zip(next().bytes()) {
        row[unknowns / 64] |= u64::from(digit == b'1') << (unknowns % 64);
    }
    let pivots = eliminate(&mut rows, unknowns);
    if rows[pivots.len()..].iter().any(|row| bit(row, unknowns)) {
        println!("-1");
        return;
    }
    println!("{}", unknowns - pivots.len());
    // The solution is read from the right-hand side as a basis vector is from a free column.
    for col in [unknowns].into_iter().chain((0..unknowns).filter(|col| !pivots.contains(col))) {
        let mut digits = vec!['0'; unknowns + 1];
        digits[col] = '1';
        for (row, &pivot) in rows.iter().zip(&pivots) {
            digits[pivot] = if bit(row, col) { '1' } else { '0' };
        }
        println!("{}", digits[..unknowns].iter().collect::<String>());
    }
}
