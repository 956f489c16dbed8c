//! Robot Tower (机器人塔), in the format of Luogu P8644.
//! <https://www.luogu.com.cn/problem/P8644>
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
    let mut weights = vec![0];
    for width in 1..=width {
        let weight = |row: Row| row.count_ones() as u16 + weights[row_below(row, width)];
        weights = (0..1 << width).map(weight).collect();
    }
    weights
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

/// With an odd number of rows the centre is e, and any o goes with it.
/// Counts those for which the other three parts weigh `wanted`.
fn count_around_odd(e: Row, weights: &[u16], wanted: u16) -> u64 {
    let part = weights.len() - 1; // cuts off the sign that e has more than a part
    let mut count = 0;
    for o in 0..weights.len() {
        if weights[o] + weights[(e ^ o) & part] + weights[o ^ (e >> 1)] == wanted {
            count += 1;
        }
    }
    count
}

/// With an even number of rows the centre is `o ^ (e >> 1)`, less its last sign.
/// So any e goes with it, and decides all of o but the last sign.
fn count_around_even(centre: Row, weights: &[u16], wanted: u16) -> u64 {
    let mut count = 0;
    for last_sign in [0, weights.len() / 2] {
        for e in 0..weights.len() {
            let o = centre ^ (e >> 1) ^ last_sign;
            if weights[e] + weights[o] + weights[e ^ o] == wanted {
                count += 1;
            }
        }
    }
    count
}

fn count_triangles(pluses: usize, minuses: usize) -> u64 {
    let cells = pluses + minuses;
    let n = match (1..=cells).find(|n| n * (n + 1) / 2 == cells) {
        Some(n) => n,
        None => return 0,
    };
    let centre_width = if n % 2 == 1 { n / 2 + 1 } else { n / 2 - 1 };
    let count_around = if n % 2 == 1 { count_around_odd } else { count_around_even };
    let part_weights = weights(n / 2);
    let mut count = 0;
    for (centre, weight) in weights(centre_width).into_iter().enumerate() {
        let orbit = orbit(centre, centre_width);
        if orbit[0] == centre && weight as usize <= minuses {
            let around = count_around(centre, &part_weights, minuses as u16 - weight);
            count += orbit.len() as u64 * around;
        }
    }
    count
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let pluses: usize = input.number(1..=499)?;
    let minuses: usize = input.number(1..=499)?;
    writeln!(out, "{}", count_triangles(pluses, minuses))
}

fn main() {
    serve(solve)
}

// ---- Reader: the same in every solution and starter; the Rust primer explains it ----

use reader::*;

pub mod reader {
    use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Result, Stdout, Write};
    use std::{any::type_name, fmt::Display, ops::RangeInclusive, str::FromStr};

    /// Gives the input word by word. It takes in one line at a time, so a program can interact.
    pub struct Reader {
        source: BufReader<io::Stdin>,
        line: String,
        line_number: usize,
        used: usize,
    }

    impl Reader {
        pub fn read<T: FromStr>(&mut self) -> Result<T> {
            self.word(type_name::<T>(), |word| word.parse().ok())
        }

        pub fn list<T: FromStr>(&mut self, count: usize) -> Result<Vec<T>> {
            (0..count).map(|_| self.read()).collect()
        }

        pub fn number<T>(&mut self, range: RangeInclusive<T>) -> Result<T>
        where
            T: FromStr + PartialOrd + Display,
        {
            let parse = |word: &str| word.parse().ok().filter(|value| range.contains(value));
            self.word(format_args!("a number from {} to {}", range.start(), range.end()), parse)
        }

        pub fn word<'a, T, F>(&'a mut self, what: impl Display, parse: F) -> Result<T>
        where
            F: FnOnce(&'a str) -> Option<T>,
        {
            if !self.has_more()? {
                return Err(self.error(format!("expected {}, found the end of the input", what)));
            }
            let rest = &self.line[self.used..];
            let word = &rest[..rest.bytes().position(is_blank).unwrap_or(rest.len())];
            self.used += word.len();
            let found = || format!("{:.24}", word);
            parse(word).ok_or_else(|| self.error(format!("expected {}, found {:?}", what, found())))
        }

        pub fn has_more(&mut self) -> Result<bool> {
            loop {
                match self.line.as_bytes().get(self.used) {
                    Some(&byte) if is_blank(byte) => self.used += 1,
                    Some(_) => return Ok(true),
                    None if self.source.fill_buf()?.is_empty() => return Ok(false),
                    None => self.next_line()?,
                }
            }
        }

        /// The first character of what is left, if it has arrived. To wait might take for ever.
        pub fn peek(&self) -> Option<char> {
            let first_of =
                |text: &str| text.chars().find(|&c| c > ' ' && !c.is_whitespace() && c != ',');
            let lines = self.source.buffer().split(|&byte| byte == b'\n');
            let mut arrived = lines.map(String::from_utf8_lossy);
            first_of(&self.line[self.used..]).or_else(|| arrived.find_map(|line| first_of(&line)))
        }

        pub fn error(&self, message: impl Display) -> io::Error {
            let line = self.line_number.max(1);
            io::Error::new(ErrorKind::Other, format!("line {}: {}", line, message))
        }

        fn next_line(&mut self) -> Result<()> {
            self.line.clear();
            self.line_number += 1;
            self.used = 0;
            let length = self.source.by_ref().take(24 << 20).read_line(&mut self.line);
            if length.map_err(|error| self.error(error))? == 24 << 20 {
                return Err(self.error("the line is longer than 24 MB"));
            }
            if !self.line.is_ascii() {
                self.line.shrink_to_fit(); // leaves room for the copy
                self.line = self.line.replace(|c: char| c.is_whitespace() || c == '\u{feff}', " ");
            }
            Ok(())
        }
    }

    /// Byte 0 is no blank, or `12` in UTF-16 would be read as two numbers.
    fn is_blank(byte: u8) -> bool {
        (1..=b' ').contains(&byte)
    }

    pub fn serve(solve: fn(&mut Reader, &mut BufWriter<Stdout>) -> Result<()>) {
        let source = BufReader::with_capacity(1 << 16, io::stdin());
        let mut input = Reader { source, line: String::new(), line_number: 0, used: 0 };
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
        let outcome = solve(&mut input, &mut out);
        match out.flush().and(outcome) {
            Ok(()) if input.peek().is_some() => eprintln!("warning: text follows the last case"),
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                eprintln!("error: {}", error);
                std::process::exit(2);
            }
            _ => {}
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
