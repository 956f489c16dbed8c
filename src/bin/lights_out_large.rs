//! Lights Out (熄灯问题) on any board up to 50,000 a side.
//!
//! Input: `rows cols`, then one line a row: `cols` digits 0 or 1, with or without blanks.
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

const LONGEST_SIDE: u64 = 50_000;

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

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let rows = input.number("a number of rows (1 to 50000)", 1..=LONGEST_SIDE)?;
    let cols = input.number("a number of columns (1 to 50000)", 1..=LONGEST_SIDE)? as usize;
    if input.line[input.token.end..].iter().any(|&byte| byte > b' ') {
        input.next_token()?;
        return Err(input.expected("the end of the line (LF or CRLF)"));
    }
    let mut board = Board { cols, lights: Vec::new() };
    for _ in 0..rows {
        read_row(input, &mut board)?;
    }
    match board.solve() {
        None => writeln!(out, "IMPOSSIBLE"),
        Some((nullity, first_row)) => {
            writeln!(out, "{}", nullity)?;
            write_presses(&board, first_row, out)
        }
    }
}

fn read_row(input: &mut Reader, board: &mut Board) -> io::Result<()> {
    if read_bare_row(input, board) {
        return Ok(());
    }
    if !input.has_token()? {
        return Err(input.expected(&format!("a row of {} lights", board.cols)));
    }
    input.token = 0..input.line.len();
    let end = input.line.iter().rposition(|&byte| byte > b' ').map_or(0, |last| last + 1);
    if end == board.cols && pack(&input.line[..end], &mut board.lights) {
        return Ok(());
    }

    let digits: Vec<u8> = input.line.iter().copied().filter(|&byte| byte > b' ').collect();
    if !pack(&digits, &mut board.lights) {
        let text = String::from_utf8_lossy(&digits);
        let stray: String = text.chars().filter(|&c| c != '0' && c != '1').take(1).collect();
        return Err(input.error(&format!("expected a light (0 or 1), found {:?}", stray)));
    }
    if digits.len() != board.cols {
        let message = format!("expected a row of {} lights, found {}", board.cols, digits.len());
        return Err(input.error(&message));
    }
    Ok(())
}

/// The usual row, nothing but digits, is packed straight from the input buffer.
fn read_bare_row(input: &mut Reader, board: &mut Board) -> bool {
    let buffer = input.source.buffer();
    let ending = match buffer.get(board.cols..) {
        Some([b'\n', ..]) => 1,
        Some([b'\r', b'\n', ..]) => 2,
        _ => return false,
    };
    let packed = pack(&buffer[..board.cols], &mut board.lights);
    if packed {
        input.source.consume(board.cols + ending);
        input.line_number += 1;
    }
    packed
}

const ONES: u64 = u64::from_ne_bytes([1; 8]);

/// Appends the digits as bits. Appends nothing, and returns false, unless all are 0 or 1.
fn pack(digits: &[u8], words: &mut Vec<u64>) -> bool {
    let mut seen = 0;
    let mut pack_word = |digits: &[u8]| {
        let mut word = 0;
        for (index, eight) in digits.chunks_exact(8).enumerate() {
            let mut bytes = [0; 8];
            bytes.copy_from_slice(eight);
            let values = u64::from_le_bytes(bytes) ^ (ONES * b'0' as u64);
            seen |= values;
            // The product gathers the low bit of every byte in the top byte.
            word |= (values.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
        }
        word
    };
    let start = words.len();
    let whole = digits.chunks_exact(64);
    let rest = whole.remainder();
    words.extend(whole.map(&mut pack_word));
    if !rest.is_empty() {
        let mut padded = [b'0'; 64];
        padded[..rest.len()].copy_from_slice(rest);
        words.push(pack_word(&padded));
    }
    if seen & !ONES != 0 {
        words.truncate(start);
    }
    seen & !ONES == 0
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

// ---- Reader: the same in every solution; edit it in scripts/template/solution.rs ----

use std::io::{BufRead, Read};
use std::ops::{Range, RangeInclusive};

/// Reads blank-separated tokens a line at a time, so that an error can name its line.
struct Reader {
    source: io::BufReader<io::Stdin>,
    line: Vec<u8>,
    line_number: u64,
    /// Where in `line` the latest token lies. What follows it is unread.
    token: Range<usize>,
}

impl Reader {
    fn next_line(&mut self) -> io::Result<bool> {
        const LONGEST: usize = 64 << 20;
        self.line_number += self.line.ends_with(b"\n") as u64;
        self.line.clear();
        self.token = 0..0;
        self.source.by_ref().take(LONGEST as u64 + 1).read_until(b'\n', &mut self.line)?;
        if self.line.len() > LONGEST {
            return Err(self.error("the line is longer than 64 MB"));
        }
        // UTF-16 without a byte-order mark passes for ASCII but for its zero bytes.
        if self.line.iter().fold(false, |odd, &byte| odd | (byte as i8 <= 0)) {
            let text = std::str::from_utf8(&self.line).ok().filter(|text| !text.contains('\0'));
            let advice = "the text is UTF-16 or another encoding; save it as UTF-8";
            let text = text.ok_or_else(|| self.error(advice))?;
            self.line = text.replace(|c| c > ' ' && is_blank(c), " ").into_bytes();
        }
        Ok(!self.line.is_empty())
    }

    /// Skips blanks and tells whether a token follows.
    #[inline(always)]
    fn has_token(&mut self) -> io::Result<bool> {
        loop {
            match self.line.get(self.token.end).copied() {
                Some(byte) if byte > b' ' => return Ok(true),
                Some(_) => self.token.end += 1,
                None if self.next_line()? => {}
                None => return Ok(false),
            }
        }
    }

    /// The next token, which is empty at the end of the input.
    #[inline(always)]
    fn next_token(&mut self) -> io::Result<&[u8]> {
        self.has_token()?;
        let start = self.token.end;
        let length = self.line[start..].iter().take_while(|&&byte| byte > b' ').count();
        self.token = start..start + length;
        Ok(&self.line[start..start + length])
    }

    #[inline(always)]
    fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> io::Result<u64> {
        let value = self.next_token()?.iter().try_fold(0u64, |value, &byte| {
            value.checked_mul(10)?.checked_add((byte as char).to_digit(10)? as u64)
        });
        let valid = value.filter(|value| !self.token.is_empty() && range.contains(value));
        valid.ok_or_else(|| self.expected(what))
    }

    /// Complains about the latest token.
    fn expected(&self, what: &str) -> io::Error {
        let token = String::from_utf8_lossy(&self.line[self.token.clone()]);
        let found = match token.char_indices().nth(24) {
            _ if token.is_empty() => "the end of the input".to_string(),
            Some((cut, _)) => format!("{:?}...", &token[..cut]),
            None => format!("{:?}", token),
        };
        self.error(&format!("expected {}, found {}", what, found))
    }

    fn error(&self, message: &str) -> io::Error {
        io::Error::new(io::ErrorKind::Other, format!("line {}: {}", self.line_number, message))
    }
}

fn is_blank(c: char) -> bool {
    c <= ' ' || c.is_whitespace() || c == '\u{feff}'
}

/// Like `eprintln!`, which would panic if stderr were closed.
fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", text);
}

fn main() {
    let source = io::BufReader::with_capacity(1 << 16, io::stdin());
    let mut input = Reader { source, line: Vec::new(), line_number: 1, token: 0..0 };
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout());
    // Flush after an error too: the answers before it are good.
    match run(&mut input, &mut out).and(out.flush()) {
        Ok(()) => {
            // Look only at what has arrived: a live opponent may never close the input.
            let unread = [&input.line[input.token.end..], input.source.buffer()].concat();
            if !String::from_utf8_lossy(&unread).chars().all(is_blank) {
                note(&format!(
                    "warning: line {}: extra text follows the last case",
                    input.line_number
                ));
            }
        }
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => {
            note(&format!("error: {}", error));
            std::process::exit(2);
        }
    }
}

// ---- End of the reader ----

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

    fn solve(digits: &[u8], cols: usize) -> Option<(usize, Vec<u8>)> {
        let mut board = Board { cols, lights: Vec::new() };
        assert!(digits.chunks(cols).all(|row| pack(row, &mut board.lights)));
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
                assert_eq!(solve(&lights, cols), solutions.get(&lights).map(least));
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
                let (nullity, presses) = solve(&lights, cols).unwrap();
                assert!(toggled(&presses, cols) == lights, "{}×{}", rows, cols);
                assert!(presses[..nullity].iter().all(|&digit| digit == b'0'));
            }
        }
    }

    #[test]
    fn nullities_match_oeis_a159257() {
        for (side, nullity) in [(3, 0), (4, 4), (5, 2), (9, 8), (19, 16), (30, 20), (39, 32)] {
            assert_eq!(solve(&vec![b'1'; side * side], side).unwrap().0, nullity);
        }
    }

    #[test]
    fn packing_refuses_every_other_byte_in_every_place() {
        for (place, byte) in (0..70).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            let (mut digits, mut words) = ([b'1'; 70], Vec::new());
            digits[place] = byte;
            assert_eq!(pack(&digits, &mut words), byte == b'0' || byte == b'1');
        }
    }
}
