//! Lights Out on any board, with no polynomials: the unknowns are the presses of a short side.

use std::io::Read;

/// An XOR of unknowns. Bit 0 is the constant 1, and bit i + 1 is unknown i.
type Sum = Vec<u64>;

fn add(sum: &mut Sum, other: &Sum) {
    sum.iter_mut().zip(other).for_each(|(word, other)| *word ^= other);
}

/// Chases down a tall board, or across a flat one. Gives the presses of the board's first row, and
/// the lights that stay lit, which must all be 0.
fn chase_with_unknowns(lights: &[Vec<bool>]) -> (Vec<Sum>, Vec<Sum>) {
    let (rows, cols) = (lights.len(), lights[0].len());
    let (short, is_flat) = (rows.min(cols), cols > rows);
    let mut before = vec![vec![0; short / 64 + 1]; short];
    let mut here = before.clone();
    for (i, press) in here.iter_mut().enumerate() {
        press[(i + 1) / 64] = 1 << ((i + 1) % 64);
    }
    let mut first_row = if is_flat { Vec::new() } else { here.clone() };
    for step in 0..rows.max(cols) {
        if is_flat {
            first_row.push(here[0].clone());
        }
        for (i, press) in before.iter_mut().enumerate() {
            let (r, c) = if is_flat { (i, step) } else { (step, i) };
            press[0] ^= u64::from(lights[r][c]);
            here[i.max(1) - 1..short.min(i + 2)].iter().for_each(|near| add(press, near));
        }
        std::mem::swap(&mut before, &mut here);
    }
    (first_row, here)
}

/// Adds the equation `sum = 0` to an XOR basis, and gives its highest bit after reduction. That is
/// 0 if it says 1 = 0, and then it is left out.
fn insert(basis: &mut [Option<Sum>], mut sum: Sum) -> Option<usize> {
    loop {
        let word = sum.iter().rposition(|&word| word != 0)?;
        let highest = 64 * word + 63 - sum[word].leading_zeros() as usize;
        match &basis[highest] {
            Some(other) => add(&mut sum, other),
            None => {
                basis[highest] = (highest > 0).then_some(sum);
                return Some(highest);
            }
        }
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap();
    let (rows, cols): (usize, usize) = (next().parse().unwrap(), next().parse().unwrap());
    let lights: Vec<Vec<bool>> =
        (0..rows).map(|_| next().bytes().map(|digit| digit == b'1').collect()).collect();
    let (first_row, equations) = chase_with_unknowns(&lights);
    let mut basis = vec![None; rows.min(cols) + 1];
    for equation in equations {
        if insert(&mut basis, equation) == Some(0) {
            println!("IMPOSSIBLE");
            return;
        }
    }
    println!("{}", basis[1..].iter().filter(|entry| entry.is_none()).count());
    // From the left, each press of the first row is 0 unless the equations so far make it 1.
    let mut here: Vec<bool> =
        first_row.into_iter().map(|press| insert(&mut basis, press) == Some(0)).collect();
    let mut above = vec![false; cols];
    for row in &lights {
        println!("{}", here.iter().map(|&made| if made { '1' } else { '0' }).collect::<String>());
        let beside =
            |c: usize| here[c.max(1) - 1..cols.min(c + 2)].iter().fold(false, |a, b| a ^ b);
        let below = (0..cols).map(|c| row[c] ^ above[c] ^ beside(c)).collect();
        above = std::mem::replace(&mut here, below);
    }
}
