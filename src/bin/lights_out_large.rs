//! Lights Out (熄灯问题) on any board up to 50,000 a side.
//! Our own problem: its statement is [the lesson](../../testdata/lights_out_large/README.md).
//!
//! Input: `rows cols`, then one line a row: `cols` digits 0 or 1, with or without blanks or commas.
//! Output: `IMPOSSIBLE`, or the nullity d (there are 2^d solutions) and then the presses of the
//! solution that is least as a row-major string, one row a line.
//!
//! Idea: the first row v still forces the rest, but it is solved for, not tried. Let S add to
//! each cell of a row its left and right neighbours, and over GF(2) let
//! `f[0] = 1, f[1] = x, f[k+1] = x·f[k] + f[k-1]`.
//!
//! 1. Chase with no press in the first row, and call what stays lit in the last row r.
//!    The chase obeys the recurrence of f, so a first row v changes r by `f[rows](S + 1)·v`.
//! 2. The cell i places from the right end is `f[i](S)` applied to the rightmost cell. So a row is
//!    a polynomial modulo `f[cols]`, and S is multiplication by x.
//! 3. Solve `f[rows](x + 1)·v = r` modulo `f[cols]` with Euclid's algorithm, and chase again.
//!
//! Complexity: O(rows·cols) to read and print, O((rows + cols)·cols / 64) to solve, and one bit
//! of memory a cell.

use std::io::{self, Write};
use std::mem::swap;

const LONGEST_SIDE: usize = 50_000;

/// Rows of `words()` words each. Column c is bit `c % 64` of word `c / 64`; spare bits are 0.
struct Board {
    cols: usize,
    lights: Vec<u64>,
}

impl Board {
    fn words(&self) -> usize {
        (self.cols + 63) / 64
    }

    fn rows(&self) -> std::slice::Chunks<'_, u64> {
        self.lights.chunks(self.words())
    }

    /// Hands each row of presses to `emit`, and returns what stays lit in the last row.
    fn chase(&self, first_row: Vec<u64>, mut emit: impl FnMut(&[u64])) -> Vec<u64> {
        let (mut presses, mut lit) = (first_row, vec![0; self.words()]);
        for lights in self.rows() {
            emit(&presses);
            // `lit` starts as the presses of the row above, and ends as those of the row below.
            add(&mut lit, lights);
            add(&mut lit, &presses);
            add_neighbours(&mut lit, &presses, self.cols);
            swap(&mut presses, &mut lit);
        }
        presses
    }

    /// The nullity and the least first row that turns the board off, if any does.
    fn solve(&self) -> Option<(usize, Vec<u64>)> {
        let (rest, modulus) = row_to_poly(&self.chase(vec![0; self.words()], |_| {}), self.cols);
        let effect = first_row_effect(self.rows().len(), &modulus);
        let (gcd, inverse, period) = euclid(effect, modulus);
        let (quotient, remainder) = rest.divide(&gcd);
        if remainder.degree().is_some() {
            return None;
        }
        // Solutions differ by multiples of `period`. The remainder has the lowest degree of them
        // all, so its row starts with the most zeros.
        let (_, least) = quotient.times(&inverse).divide(&period);
        Some((gcd.degree()?, poly_to_row(&least, self.cols)))
    }
}

fn add(sum: &mut [u64], words: &[u64]) {
    sum.iter_mut().zip(words).for_each(|(sum, word)| *sum ^= word);
}

/// Adds S applied to `row`.
fn add_neighbours(sum: &mut [u64], row: &[u64], cols: usize) {
    let last = row.len() - 1;
    for (sum, word) in sum.iter_mut().zip(row) {
        *sum ^= (word << 1) ^ (word >> 1);
    }
    for (sum, before) in sum[1..].iter_mut().zip(row) {
        *sum ^= before >> 63;
    }
    for (sum, after) in sum.iter_mut().zip(&row[1..]) {
        *sum ^= after << 63;
    }
    sum[last] &= u64::MAX >> (64 * row.len() - cols);
}

fn bit(words: &[u64], index: usize) -> bool {
    words.get(index / 64).map_or(false, |word| (word >> (index % 64)) & 1 == 1)
}

// ---- Rows as polynomials ----

/// The row's polynomial, and `f[cols]`, which the same loop arrives at.
fn row_to_poly(row: &[u64], cols: usize) -> (Poly, Poly) {
    let (mut sum, mut previous, mut f) = (Poly::ZERO, Poly::ZERO, Poly::one());
    for col in (0..cols).rev() {
        if bit(row, col) {
            sum.add_shifted(&f, 0);
        }
        previous.add_shifted(&f, 1);
        swap(&mut previous, &mut f);
    }
    (sum, f)
}

/// `poly(S)` applied to the rightmost cell, by Horner's rule.
fn poly_to_row(poly: &Poly, cols: usize) -> Vec<u64> {
    let mut row = vec![0; (cols + 63) / 64];
    let mut next = row.clone();
    for power in (0..cols).rev() {
        next.fill(0);
        add_neighbours(&mut next, &row, cols);
        next[(cols - 1) / 64] ^= (bit(&poly.0, power) as u64) << ((cols - 1) % 64);
        swap(&mut row, &mut next);
    }
    row
}

/// `f[rows](x + 1)` modulo `modulus`.
fn first_row_effect(rows: usize, modulus: &Poly) -> Poly {
    let (mut previous, mut f) = (Poly::ZERO, Poly::one());
    for _ in 0..rows {
        previous.add_shifted(&f, 0);
        previous.add_shifted(&f, 1);
        if previous.degree() == modulus.degree() {
            previous.add_shifted(modulus, 0);
        }
        swap(&mut previous, &mut f);
    }
    f
}

/// Returns the gcd g, an s with `s·a = g` modulo `modulus`, and `modulus / g`.
fn euclid(a: Poly, modulus: Poly) -> (Poly, Poly, Poly) {
    // Throughout, `factor·a = value` modulo `modulus`, and likewise for the other pair.
    let (mut value, mut factor) = (modulus, Poly::ZERO);
    let (mut other_value, mut other_factor) = (a, Poly::one());
    while other_value.degree().is_some() {
        while let Some(shift) = value.excess_over(&other_value) {
            value.add_shifted(&other_value, shift);
            factor.add_shifted(&other_factor, shift);
        }
        swap(&mut value, &mut other_value);
        swap(&mut factor, &mut other_factor);
    }
    (value, factor, other_factor)
}

/// A polynomial over GF(2). Bit i is the coefficient of x^i, and the last word is never 0.
struct Poly(Vec<u64>);

impl Poly {
    const ZERO: Poly = Poly(Vec::new());

    fn one() -> Poly {
        Poly(vec![1])
    }

    /// `None` for the zero polynomial.
    fn degree(&self) -> Option<usize> {
        self.0.last().map(|top| 64 * self.0.len() - 1 - top.leading_zeros() as usize)
    }

    /// The shift that lines up `other`'s leading term with ours, unless ours is lower.
    fn excess_over(&self, other: &Poly) -> Option<usize> {
        self.degree()?.checked_sub(other.degree()?)
    }

    /// Adds `other` times x^shift.
    fn add_shifted(&mut self, other: &Poly, shift: usize) {
        let (words, bits) = (shift / 64, shift % 64);
        self.0.resize(self.0.len().max(words + other.0.len() + 1), 0);
        for (sum, word) in self.0[words..].iter_mut().zip(&other.0) {
            *sum ^= word << bits;
        }
        if bits > 0 {
            for (sum, word) in self.0[words + 1..].iter_mut().zip(&other.0) {
                *sum ^= word >> (64 - bits);
            }
        }
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }

    fn times(&self, other: &Poly) -> Poly {
        let mut product = Poly::ZERO;
        for power in (0..64 * self.0.len()).filter(|&power| bit(&self.0, power)) {
            product.add_shifted(other, power);
        }
        product
    }

    /// The quotient and the remainder.
    fn divide(mut self, divisor: &Poly) -> (Poly, Poly) {
        let (mut quotient, one) = (Poly::ZERO, Poly::one());
        while let Some(shift) = self.excess_over(divisor) {
            self.add_shifted(divisor, shift);
            quotient.add_shifted(&one, shift);
        }
        (quotient, self)
    }
}

// ---- Reading and printing, where most of the time goes ----

fn solve(input: &mut BulkReader, out: &mut impl Write) -> io::Result<()> {
    let rows = input.number(1..=LONGEST_SIDE)?;
    let cols = input.number(1..=LONGEST_SIDE)?;
    input.end_line()?;
    // Growing by doubling would take up to twice the address space.
    let mut board = Board { cols, lights: Vec::with_capacity(rows * ((cols + 63) / 64)) };
    for _ in 0..rows {
        input.row(cols, &mut board.lights)?;
        input.end_line()?;
    }
    match board.solve() {
        None => writeln!(out, "IMPOSSIBLE"),
        Some((nullity, first_row)) => {
            writeln!(out, "{}", nullity)?;
            write_presses(&board, first_row, out)
        }
    }
}

fn write_presses(board: &Board, first_row: Vec<u64>, out: &mut impl Write) -> io::Result<()> {
    // A block this large bypasses the writer's buffer, and costs the kernel less a byte.
    const BLOCK: usize = 1 << 20;
    let spelled: [[u8; 8]; 256] =
        std::array::from_fn(|byte| std::array::from_fn(|i| b'0' + ((byte >> i) & 1) as u8));
    let mut text = vec![0; BLOCK + 64 * board.words() + 1];
    let (mut filled, mut written) = (0, Ok(()));
    board.chase(first_row, |presses| {
        for (digits, word) in text[filled..].chunks_exact_mut(64).zip(presses) {
            for (eight, byte) in digits.chunks_exact_mut(8).zip(word.to_le_bytes()) {
                eight.copy_from_slice(&spelled[byte as usize]);
            }
        }
        text[filled + board.cols] = b'\n';
        filled += board.cols + 1;
        if filled >= BLOCK {
            if written.is_ok() {
                written = out.write_all(&text[..filled]);
            }
            filled = 0;
        }
    });
    written?;
    out.write_all(&text[..filled])
}

fn main() {
    serve(solve)
}

// ---- Bulk reader: the same in the tuned solvers; edit it in scripts/template/bulk.rs ----

use bulk::*;

/// The usual reader copies its input, and gives each bit a byte. This one packs digits straight
/// from its buffer.
pub mod bulk {
    use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Result, Stdout, Write};
    use std::ops::RangeInclusive;

    pub struct BulkReader {
        source: BufReader<io::Stdin>,
        line_number: usize,
    }

    impl BulkReader {
        pub fn number(&mut self, range: RangeInclusive<usize>) -> Result<usize> {
            const LONGEST: usize = 24;
            let mut word = String::new();
            self.skip_blanks(true)?;
            while let (Some(byte @ (0 | b'!'..=b'~')), 0..=LONGEST) = (self.peek()?, word.len()) {
                word.push(byte as char);
                self.source.consume(1);
            }
            let value = word.parse().ok().filter(|n| range.contains(n) && word.len() <= LONGEST);
            let what = format!("a number from {} to {}", range.start(), range.end());
            value.ok_or_else(|| self.expected(&what, &word))
        }

        /// Appends `count` bits from one line to `words`, the first as the lowest bit of a new
        /// word. Blanks or commas may stand between them; returns whether any did.
        pub fn row(&mut self, count: usize, words: &mut Vec<u64>) -> Result<bool> {
            let (mut read, mut gaps) = (0, false);
            self.skip_blanks(true)?;
            while read < count {
                if read % 64 == 0 {
                    let blocks = self.source.fill_buf()?.chunks_exact(64).take((count - read) / 64);
                    let before = words.len();
                    words.extend(blocks.map_while(pack));
                    self.source.consume(64 * (words.len() - before));
                    read += 64 * (words.len() - before);
                    if read == count {
                        break;
                    }
                    words.push(0);
                }
                let digit = loop {
                    let next = self.peek()?;
                    gaps |= !matches!(next, Some(b'0' | b'1'));
                    match self.skip_blanks(false)? {
                        Some(digit @ (b'0' | b'1')) => break digit,
                        Some(b',') if read > 0 => self.source.consume(1),
                        None | Some(b'\n' | b'\r') if read > 0 => {
                            let message = format!("expected {} bits, found {}", count, read);
                            return Err(self.error(&message));
                        }
                        other => return Err(self.expected("0 or 1", &text_of(other))),
                    }
                };
                self.source.consume(1);
                let last = words.len() - 1;
                words[last] |= u64::from(digit & 1) << (read % 64);
                read += 1;
            }
            match self.peek()? {
                Some(b',') => self.source.consume(1),
                Some(0 | b'!'..=b'~') => self.end_line()?,
                _ => {}
            }
            Ok(gaps)
        }

        pub fn end_line(&mut self) -> Result<()> {
            match self.skip_blanks(false)? {
                None | Some(b'\n' | b'\r') => Ok(()),
                other => Err(self.expected("the end of the line", &text_of(other))),
            }
        }

        fn peek(&mut self) -> Result<Option<u8>> {
            Ok(self.source.fill_buf()?.first().copied())
        }

        /// Returns the byte that it stops at.
        fn skip_blanks(&mut self, across_lines: bool) -> Result<Option<u8>> {
            loop {
                match self.peek()? {
                    Some(end @ (b'\n' | b'\r')) if !across_lines => return Ok(Some(end)),
                    Some(b'\n') => self.line_number += 1,
                    Some(1..=b' ') => {}
                    Some(lead @ 0x80..=0xff) => {
                        let mut text = String::new();
                        let length = lead.leading_ones().into();
                        match self.source.by_ref().take(length).read_to_string(&mut text) {
                            Ok(_) if text.chars().all(blank) => continue,
                            Ok(_) => return Err(self.expected("a digit", &text)),
                            Err(error) => return Err(self.error(&error.to_string())),
                        }
                    }
                    other => return Ok(other),
                }
                self.source.consume(1);
            }
        }

        /// An error that says what stands here in place of `what`.
        fn expected(&self, what: &str, word: &str) -> io::Error {
            self.error(&match word {
                "" => format!("expected {}, found the end of the input", what),
                _ => format!("expected {}, found {:?}", what, word),
            })
        }

        fn error(&self, message: &str) -> io::Error {
            io::Error::new(ErrorKind::Other, format!("line {}: {}", self.line_number, message))
        }
    }

    /// 64 digits as a word, if all are 0 or 1.
    #[inline]
    pub fn pack(digits: &[u8]) -> Option<u64> {
        const ONES: u64 = u64::from_ne_bytes([1; 8]);
        let (mut word, mut seen) = (0, 0);
        for index in 0..8 {
            let mut eight = [0; 8];
            eight.copy_from_slice(&digits[8 * index..][..8]);
            let values = u64::from_le_bytes(eight) ^ (ONES * b'0' as u64);
            seen |= values;
            // The product gathers the low bit of every byte in the top byte.
            word |= (values.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
        }
        (seen & !ONES == 0).then_some(word)
    }

    fn text_of(byte: Option<u8>) -> String {
        byte.map(char::from).into_iter().collect()
    }

    /// Any white space, a control character such as Ctrl-Z, or a byte-order mark.
    fn blank(c: char) -> bool {
        matches!(c, '\u{1}'..=' ' | '\u{feff}') || c.is_whitespace()
    }

    /// Calls `solve` on the standard input and output.
    pub fn serve(solve: fn(&mut BulkReader, &mut BufWriter<Stdout>) -> Result<()>) {
        let source = BufReader::with_capacity(1 << 16, io::stdin());
        let mut input = BulkReader { source, line_number: 1 };
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
        match solve(&mut input, &mut out).and(out.flush()) {
            Ok(()) => {
                // Look only at what has arrived, since the writer may never close the input.
                if !String::from_utf8_lossy(input.source.buffer()).chars().all(blank) {
                    eprintln!("warning: text follows the last case");
                }
            }
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(error) => {
                eprintln!("error: {}", error);
                std::process::exit(2);
            }
        }
    }
}

// ---- End of the bulk reader ----

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    /// The lights that the presses toggle, both as row-major digits.
    fn toggled(presses: &[u8], cols: usize) -> Vec<u8> {
        let pressed = |cell: usize| presses.get(cell).map_or(0, |digit| digit & 1);
        let light = |cell: usize| {
            let left = if cell % cols > 0 { pressed(cell - 1) } else { 0 };
            let right = if cell % cols + 1 < cols { pressed(cell + 1) } else { 0 };
            presses[cell] ^ left ^ right ^ pressed(cell.wrapping_sub(cols)) ^ pressed(cell + cols)
        };
        (0..presses.len()).map(light).collect()
    }

    fn least_presses(digits: &[u8], cols: usize) -> Option<(usize, Vec<u8>)> {
        let mut board = Board { cols, lights: Vec::new() };
        for word in digits.chunks(cols).flat_map(|row| row.chunks(64)) {
            board
                .lights
                .push(word.iter().rev().fold(0, |word, digit| 2 * word + (digit & 1) as u64));
        }
        let (nullity, first_row) = board.solve()?;
        let mut presses = Vec::new();
        board.chase(first_row, |row| presses.extend((0..cols).map(|c| b'0' + bit(row, c) as u8)));
        Some((nullity, presses))
    }

    #[test]
    fn matches_brute_force_on_every_board_of_up_to_12_cells() {
        for (rows, cols) in (1..=12).flat_map(|rows| (1..=12 / rows).map(move |c| (rows, c))) {
            let cells = rows * cols;
            let grids =
                (0..1 << cells).map(|grid: u32| format!("{:01$b}", grid, cells).into_bytes());
            let mut solutions: HashMap<_, Vec<_>> = HashMap::new();
            for presses in grids.clone() {
                solutions.entry(toggled(&presses, cols)).or_default().push(presses);
            }
            for lights in grids {
                let least =
                    |all: &Vec<Vec<u8>>| (all.len().trailing_zeros() as usize, all[0].clone());
                assert_eq!(least_presses(&lights, cols), solutions.get(&lights).map(least));
            }
        }
    }

    #[test]
    fn presses_replay_on_widths_around_whole_words() {
        let mut state = 1u64;
        let mut digit = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            b'0' + (state >> 63) as u8
        };
        for cols in [62, 63, 64, 65, 127, 128, 129, 191, 192, 193, 1279] {
            for rows in [1, 2, 5, 64, 65, cols] {
                let lights = toggled(&(0..rows * cols).map(|_| digit()).collect::<Vec<_>>(), cols);
                let (nullity, presses) = least_presses(&lights, cols).unwrap();
                assert!(toggled(&presses, cols) == lights, "{}×{}", rows, cols);
                assert!(presses[..nullity].iter().all(|&digit| digit == b'0'));
            }
        }
    }

    #[test]
    fn nullities_match_oeis_a159257() {
        for (side, nullity) in [(3, 0), (4, 4), (5, 2), (9, 8), (19, 16), (30, 20), (39, 32)] {
            assert_eq!(least_presses(&vec![b'1'; side * side], side).unwrap().0, nullity);
        }
    }

    #[test]
    fn packing_refuses_every_other_byte_in_every_place() {
        for (place, byte) in (0..64).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            let mut digits = [b'1'; 64];
            digits[place] = byte;
            assert_eq!(bulk::pack(&digits).is_some(), byte == b'0' || byte == b'1');
        }
    }
}
