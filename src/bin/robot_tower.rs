//! Robot Tower (机器人塔), in the format of Luogu P8644.
//!
//! Count the sign triangles that hold exactly M `+` (the statement's A) and N `-` (B).
//!
//! Input: `M N` (1 to 499 each).
//! Output: the count, which is 0 if M + N signs make no triangle.
//!
//! Idea: write `-` as 1, so that a cell is the XOR of the two above it, and call the number of
//! ones in a row's triangle its weight.
//!
//! - Split. Two rows down, a cell is `x[i] ^ x[i+2]`. So the cells, sorted by the parity of row
//!   and column, form four half-size triangles. With e and o the signs in even and odd places,
//!   their first rows are e, o, `e ^ o` and `o ^ (e >> 1)`: a weight is four table look-ups.
//! - Symmetry. Turning or mirroring a triangle gives another of the same weight, and turns one
//!   of the four, the centre, in place. So count for one centre of each orbit, and multiply.
//!
//! Complexity: for n rows, about 2^n / 6 steps and O(2^(n/2)) memory.

use std::io::{self, Write};

/// Bit i is the sign in place i.
type Row = usize;

fn low_bits(count: usize) -> Row {
    (1 << count) - 1
}

fn row_below(row: Row, width: usize) -> Row {
    (row ^ (row >> 1)) & low_bits(width - 1)
}

/// The weight of every row of `width` signs.
fn weights(width: usize) -> Vec<u16> {
    (1..=width).fold(vec![0], |narrower, width| {
        let weight = |row: Row| row.count_ones() as u16 + narrower[row_below(row, width)];
        (0..1 << width).map(weight).collect()
    })
}

/// The first rows of all the turned and mirrored copies of a triangle, in ascending order:
/// its three edges, each read both ways.
fn orbit(top: Row, width: usize) -> Vec<Row> {
    let (mut row, mut left, mut right) = (top, 0, 0);
    for width in (1..=width).rev() {
        left = (left << 1) | (row & 1);
        right = (right << 1) | (row >> (width - 1));
        row = row_below(row, width);
    }
    let mirror = |row: Row| (0..width).fold(0, |mirrored, i| (mirrored << 1) | ((row >> i) & 1));
    let mut rows = vec![top, mirror(top), left, mirror(left), right, mirror(right)];
    rows.sort_unstable();
    rows.dedup();
    rows
}

/// How many triangles of width n with this centre weigh `wanted` in their other three parts.
fn count_around(centre: Row, n: usize, weights: &[u16], wanted: u16) -> usize {
    // As a mask, `all` cuts each of the three rows to the width of a part.
    let all = weights.len() - 1;
    let matches =
        |rows: &[Row; 3]| rows.iter().map(|row| weights[row & all]).sum::<u16>() == wanted;
    if n % 2 == 1 {
        // The centre is e, and o is free.
        (0..all + 1).map(|o| [o, centre ^ o, o ^ (centre >> 1)]).filter(matches).count()
    } else {
        // The centre is `o ^ (e >> 1)`. Free are e and, one bit above it, the last sign.
        let parts = |free: Row| [free, (free >> 1) ^ centre, free ^ (free >> 1) ^ centre];
        (0..2 * (all + 1)).map(parts).filter(matches).count()
    }
}

fn count_triangles(pluses: usize, minuses: usize) -> u64 {
    let cells = pluses + minuses;
    let n = match (1..=cells).find(|n| n * (n + 1) / 2 == cells) {
        Some(n) => n,
        None => return 0,
    };
    let centre_width = if n % 2 == 1 { n / 2 + 1 } else { n / 2 - 1 };
    let part_weights = weights(n / 2);
    let mut count = 0;
    for (centre, weight) in weights(centre_width).into_iter().enumerate() {
        let orbit = orbit(centre, centre_width);
        if orbit[0] == centre && weight as usize <= minuses {
            let around = count_around(centre, n, &part_weights, minuses as u16 - weight);
            count += orbit.len() as u64 * around as u64;
        }
    }
    count
}

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let pluses = input.number("M (1 to 499)", 1..=499)? as usize;
    let minuses = input.number("N (1 to 499)", 1..=499)? as usize;
    writeln!(out, "{}", count_triangles(pluses, minuses))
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

    #[test]
    fn the_split_matches_whole_triangles_for_every_count() {
        for n in 1..=13 {
            let (cells, whole) = (n * (n + 1) / 2, weights(n));
            for minuses in 0..=cells {
                let direct = whole.iter().filter(|&&weight| weight as usize == minuses).count();
                assert_eq!(count_triangles(cells - minuses, minuses), direct as u64);
            }
        }
    }

    #[test]
    fn matches_the_published_balanced_counts() {
        assert_eq!((count_triangles(95, 95), count_triangles(105, 105)), (32757, 59984));
    }
}
