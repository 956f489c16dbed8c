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
//! The Walsh–Hadamard transform turns that into a product, for all `flips` at once.
//!
//! Complexity: O(n·2^n + n·m) time, O(2^n + m) memory.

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

/// Entry x of the result is the sum of `left[y] · right[x ^ y]` over all y.
fn xor_convolution(mut left: Vec<i64>, mut right: Vec<i64>) -> Vec<i64> {
    transform(&mut left);
    transform(&mut right);
    left.iter_mut().zip(right).for_each(|(left, right)| *left *= right);
    transform(&mut left);
    let length = left.len() as i64;
    left.into_iter().map(|value| value / length).collect()
}

fn fewest_ones(rows: u32, columns: &[usize]) -> i64 {
    let mut count = vec![0; 1 << rows];
    columns.iter().for_each(|&column| count[column] += 1);
    let cost = |column: u32| column.count_ones().min(rows - column.count_ones()) as i64;
    let totals = xor_convolution(count, (0..1 << rows).map(cost).collect());
    totals.into_iter().fold(i64::MAX, i64::min)
}

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let rows = input.number("n (1 to 20)", 1..=20)?;
    let mut columns = vec![0; input.number("m (1 to 100000)", 1..=100_000)?];
    let mut bits = Vec::new();
    for _ in 0..rows {
        read_row(input, "a row of m digits (0 or 1)", columns.len(), &mut bits)?;
        for (column, &bit) in columns.iter_mut().zip(&bits) {
            *column = 2 * *column + bit as usize;
        }
    }
    writeln!(out, "{}", fewest_ones(rows, &columns))
}

// ---- Rows: the same in every solution that reads a grid; edit it in scripts/template/rows.rs ----
/// Reads `count` bits: packed on a line of their own, or with blanks or commas between them.
fn read_row(input: &mut Reader, what: &str, count: usize, bits: &mut Vec<u8>) -> io::Result<()> {
    let ends_line = |rest: &str| rest.chars().take_while(|c| !matches!(c, '\r' | '\n')).all(blank);
    let alone = input.peek()?.get(count..).map_or(false, ends_line);
    bits.clear();
    while bits.len() < count {
        input.take(what, |word| {
            let mut add = |bit: u8| (bit <= 1 && bits.len() < count).then(|| bits.push(bit));
            match word.as_bytes() {
                [digit] => add(digit ^ b'0'),
                packed if alone && packed.len() == count && !word.contains(',') => {
                    packed.iter().try_for_each(|digit| add(digit ^ b'0'))
                }
                _ => word.split_terminator(',').try_for_each(|bit| add(bit.parse().ok()?)),
            }
        })?;
    }
    Ok(())
}
// ---- End of the rows ----

// ---- Reader: the same in every solution; edit it in scripts/template/solution.rs ----
use reader::*;
fn main() {
    serve(HELP)
}
pub mod reader {
    use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Result, Write};
    use std::{ops::RangeInclusive as Span, str::FromStr, string::FromUtf8Error};
    pub const HELP: &str = ""; // a solution that has options defines its own
    pub struct Reader {
        source: io::Take<BufReader<io::Stdin>>,
        text: String, // a line, or a whole file of UTF-16 or with only CR for line ends
        at: usize,
        line: usize,
    }
    impl Reader {
        pub fn number<T: FromStr + PartialOrd>(&mut self, what: &str, range: Span<T>) -> Result<T> {
            self.take(what, |word| word.parse().ok().filter(|value| range.contains(value)))
        }
        /// What `parse` makes of the next word. `what` describes a good one, for the error.
        #[inline(always)]
        pub fn take<T>(&mut self, what: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
            let length = self.peek()?.find(blank).unwrap_or(self.text.len() - self.at);
            let word = &self.text[self.at..][..length];
            self.at += length;
            let fault = |found: &str| self.error(&format!("expected {}, found {}", what, found));
            parse(word).filter(|_| length > 0).ok_or_else(|| match word {
                "" => fault("the end of the input"),
                _ if word.contains(['\0', '\u{fffd}']) => fault("other text; save it as UTF-8"),
                _ => fault(&format!("{:?}", format!("{:.24}", word))),
            })
        }
        /// The text from the next word to at least the end of its line; empty if none is left.
        #[inline(always)]
        pub fn peek(&mut self) -> Result<&str> {
            loop {
                match self.text[self.at..].chars().next() {
                    Some(c) if blank(c) => self.at += c.len_utf8(),
                    None if self.next_line()? => {}
                    _ => return Ok(&self.text[self.at..]),
                }
            }
        }
        fn next_line(&mut self) -> Result<bool> {
            (self.at, self.line) = (0, self.line + self.text.ends_with('\n') as usize);
            let mut bytes = std::mem::take(&mut self.text).into_bytes();
            bytes.clear();
            if self.source.by_ref().take(64 << 20).read_until(b'\n', &mut bytes)? == 64 << 20 {
                return Err(self.error("the line is longer than 64 MB"));
            } else if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = bytes[..] {
                self.source.read_to_end(&mut bytes)?;
                let unit = [u16::from_be_bytes, u16::from_le_bytes][bytes[0] as usize % 2];
                let units: Vec<_> = bytes.chunks_exact(2).map(|b| unit([b[0], b[1]])).collect();
                bytes = String::from_utf16_lossy(&units).into_bytes();
            }
            let lossy = |bad: FromUtf8Error| String::from_utf8_lossy(bad.as_bytes()).into_owned();
            self.text = String::from_utf8(bytes).unwrap_or_else(lossy);
            Ok(!self.text.is_empty())
        }
        pub fn error(&self, message: &str) -> io::Error {
            let ends = self.text[..self.at].replace("\r\n", "\n").matches(['\r', '\n']).count();
            io::Error::new(ErrorKind::Other, format!("line {}: {}", self.line + ends, message))
        }
    }
    pub fn blank(c: char) -> bool {
        matches!(c, '\u{1}'..=' ' | '\u{feff}') || (!c.is_ascii() && c.is_whitespace())
    }
    pub fn note(text: &str) {
        let _ = writeln!(io::stderr(), "{}", text); // eprintln! would panic if stderr were closed
    }
    pub fn serve(help: &str) {
        if help.is_empty() && std::env::args_os().len() > 1 {
            note("warning: this program has no options, and ignores its arguments");
        }
        let source = BufReader::with_capacity(1 << 16, io::stdin()).take(u64::MAX);
        let mut input = Reader { source, text: String::new(), at: 0, line: 1 };
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
        let outcome = super::run(&mut input, &mut out).and(out.flush());
        input.source.set_limit(input.source.get_ref().buffer().len() as u64); // never wait for more
        match outcome.and_then(|()| input.peek().map(str::is_empty)) {
            Ok(false) => note(&format!("warning: {}", input.error("text follows the last case"))),
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                note(&format!("error: {}", error));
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
        for table in 0..1usize << 12 {
            let columns = [0, 3, 6, 9].map(|shift| (table >> shift) & 7);
            let ones = |choice: usize| -> u32 {
                let inverted = |c: usize| columns[c] ^ (choice >> 4) ^ (7 * ((choice >> c) & 1));
                (0..4).map(|c| inverted(c).count_ones()).sum()
            };
            assert_eq!(Some(fewest_ones(3, &columns) as u32), (0..1 << 7).map(ones).min());
        }
    }
}
