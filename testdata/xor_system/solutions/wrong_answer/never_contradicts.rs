//! Linear equations mod 2: Gauss–Jordan elimination on packed rows.
//! Fails the case `no_solution`.

use std::io::Read;

fn bit(row: &[u64], col: usize) -> bool {
    (row[col / 64] >> (col % 64)) & 1 == 1
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (count, unknowns): (usize, usize) = (words[0].parse().unwrap(), words[1].parse().unwrap());
    let mut rows = vec![vec![0u64; unknowns / 64 + 1]; count];
    for (i, row) in rows.iter_mut().enumerate() {
        let constant = words[2 + count].as_bytes()[i];
        for (col, digit) in words[2 + i].bytes().chain([constant]).enumerate() {
            row[col / 64] |= (digit as u64 & 1) << (col % 64);
        }
    }

    let mut pivots = Vec::new();
    for col in 0..unknowns {
        let rank = pivots.len();
        match (rank..count).find(|&i| bit(&rows[i], col)) {
            Some(found) => rows.swap(rank, found),
            None => continue,
        }
        let pivot = rows[rank].clone();
        for (i, row) in rows.iter_mut().enumerate() {
            if i != rank && bit(row, col) {
                row.iter_mut().zip(&pivot).for_each(|(word, other)| *word ^= other);
            }
        }
        pivots.push(col);
    }

    println!("{}", unknowns - pivots.len());
    let free = (0..unknowns).filter(|col| !pivots.contains(col));
    for col in std::iter::once(unknowns).chain(free) {
        let mut digits = vec![b'0'; unknowns + 1];
        digits[col] = b'1';
        for (row, &pivot) in rows.iter().zip(&pivots) {
            digits[pivot] += bit(row, col) as u8;
        }
        println!("{}", String::from_utf8_lossy(&digits[..unknowns]));
    }
}
