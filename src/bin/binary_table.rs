//! Binary Table, in the format of Codeforces 662C.
//! <https://codeforces.com/problemset/problem/662/C>
//!
//! Any rows and columns of a table of bits may be inverted. Leave as few ones as possible.
//!
//! Input: `n m` (n 1 to 20, m 1 to 100,000), then n rows of m digits.
//! Output: the least possible number of ones.
//!
//! Idea: write a column as a number of n bits, and the set of inverted rows as another, `flips`.
//! A column then becomes `column ^ flips`, and is itself inverted if that leaves fewer ones. So
//! the total for `flips` is the sum of `count[column] · cost[column ^ flips]`: an XOR convolution.
//! The Walsh–Hadamard transform turns that into a product, for all `flips` at once. Two facts save
//! most of the work. A column and its inverse cost the same, so the top bit can always be 0. And
//! the cost depends only on the number of ones, so its transform has just n different entries.
//!
//! Complexity: O(n·2^n + n·m) time, O(2^n + n·m) memory.

use std::io::{self, Write};

/// Entry x becomes the sum of all entries y, each negated if `x & y` has an odd number of ones.
/// Doing it twice multiplies every entry by the length, which must be a power of two.
fn transform(values: &mut [i64]) {
    let mut half = 1;
    while half < values.len() {
        for block in values.chunks_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            for (a, b) in low.iter_mut().zip(high) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
        half *= 2;
    }
}

/// Entry x of the cost's transform, for any x that has so many ones.
fn transformed_cost(rows: usize, ones: usize) -> i64 {
    // A polynomial in t: the product of 1 - t for each 1 of x, and 1 + t for each 0. Its term
    // in t^k is the sum of the signs of all columns with k ones.
    let mut signs = vec![0; rows];
    signs[0] = 1;
    for bit in 0..rows - 1 {
        let sign = if bit < ones { -1 } else { 1 };
        for k in (1..rows).rev() {
            signs[k] += sign * signs[k - 1];
        }
    }
    (0..rows).map(|k| signs[k] * k.min(rows - k) as i64).sum()
}

fn fewest_ones(rows: usize, columns: &[u32]) -> i64 {
    let all_rows = (1 << rows) - 1;
    let mut values = vec![0; 1 << (rows - 1)];
    for &column in columns {
        values[column.min(column ^ all_rows) as usize] += 1;
    }
    transform(&mut values);
    let costs: Vec<i64> = (0..rows).map(|ones| transformed_cost(rows, ones)).collect();
    for (x, value) in values.iter_mut().enumerate() {
        *value *= costs[x.count_ones() as usize];
    }
    transform(&mut values);
    values.iter().copied().fold(i64::MAX, i64::min) / values.len() as i64
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let rows: usize = input.number(1..=20)?;
    let cols: usize = input.number(1..=100_000)?;
    let cells = input.last_bits(rows * cols)?;
    let mut columns = vec![0; cols];
    for row in cells.chunks(cols) {
        for (column, &bit) in columns.iter_mut().zip(row) {
            *column = 2 * *column + u32::from(bit);
        }
    }
    writeln!(out, "{}", fewest_ones(rows, &columns))
}

fn main() {
    serve(solve)
}

// ---- Grids: the same in every solution and starter that reads one ----

impl Reader {
    /// Reads 0s and 1s, packed or with blanks or commas between them.
    pub fn bits(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let mut bits = Vec::with_capacity(count);
        while bits.len() < count {
            self.word(format_args!("0s and 1s, {} in all", count), |word| {
                for byte in word.bytes() {
                    match byte {
                        b'0'..=b'1' if bits.len() < count => bits.push(byte - b'0'),
                        b',' => {}
                        _ => return None,
                    }
                }
                Some(())
            })?;
        }
        Ok(bits)
    }

    /// For a grid that ends the input. If a number follows it, its cells may all be shifted.
    pub fn last_bits(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let bits = self.bits(count)?;
        match self.peek() {
            Some('0'..='9') => Err(self.error("too many 0s and 1s")),
            _ => Ok(bits),
        }
    }
}

// ---- End of the grids ----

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
    fn matches_every_choice_of_rows_and_columns_on_every_3_by_4_table() {
        for table in 0..1u32 << 12 {
            let columns = [0, 3, 6, 9].map(|shift| (table >> shift) & 7);
            let ones = |choice: u32| -> u32 {
                let inverted = |c: usize| columns[c] ^ (choice >> 4) ^ (7 * ((choice >> c) & 1));
                (0..4).map(|c| inverted(c).count_ones()).sum()
            };
            assert_eq!(Some(fewest_ones(3, &columns) as u32), (0..1 << 7).map(ones).min());
        }
    }

    #[test]
    fn matches_trying_every_set_of_rows() {
        for (rows, seed) in (1..=11).flat_map(|rows| (1..=40).map(move |seed| (rows, seed))) {
            let scrambled = |i: u32| (i * i + seed).wrapping_mul(0x9e37_79b9) >> (32 - rows);
            let columns: Vec<u32> = (0..seed).map(scrambled).collect();
            let cost = |column: u32| column.count_ones().min(rows - column.count_ones());
            let total = |flips| columns.iter().map(|column| cost(column ^ flips)).sum::<u32>();
            let fewest = fewest_ones(rows as usize, &columns) as u32;
            assert_eq!(Some(fewest), (0..1 << rows).map(total).min());
        }
    }
}
