//! A quiet pattern (和谐矩阵), in the format of Luogu P3164.
//! <https://www.luogu.com.cn/problem/P3164>
//!
//! Find presses that change no light: each cell and its neighbours hold an even number of ones.
//!
//! Input: `m n` (1 to 40 each), for which such a pattern exists.
//! Output: m rows of n bits with blanks between them, not all 0.
//!
//! Idea: the first row forces all the others, and a row below the board, which must be empty. That
//! *leftover* is linear in the first row. So chase each cell of the first row alone, and find some
//! of them whose leftovers XOR to 0: a vector of the *kernel*, by Gaussian elimination.
//!
//! Complexity: O(n·(m + n)) steps on whole rows.

use std::io::{self, Write};

/// Bit i stands for column i.
type Row = u64;

/// The rows that `first_row` forces, and then the leftover.
fn chase(first_row: Row, rows: usize, cols: usize) -> Vec<Row> {
    let (mut pattern, mut above) = (vec![first_row], 0);
    for i in 0..rows {
        let row = pattern[i];
        pattern.push((above ^ row ^ (row << 1) ^ (row >> 1)) & ((1 << cols) - 1));
        above = row;
    }
    pattern
}

/// A first row, and what it leaves over. The XOR of two such pairs is another.
#[derive(Clone, Copy, Default)]
struct Attempt {
    first_row: Row,
    leftover: Row,
}

/// A first row, other than 0, that leaves nothing over.
fn quiet_first_row(rows: usize, cols: usize) -> Option<Row> {
    // Entry i has a leftover whose highest bit is i, or is all 0.
    let mut basis = vec![Attempt::default(); cols];
    for col in 0..cols {
        let mut new = Attempt { first_row: 1 << col, leftover: chase(1 << col, rows, cols)[rows] };
        for bit in (0..cols).rev() {
            if (new.leftover >> bit) & 1 == 1 {
                if basis[bit].leftover == 0 {
                    basis[bit] = new;
                    break;
                }
                new.first_row ^= basis[bit].first_row;
                new.leftover ^= basis[bit].leftover;
            }
        }
        if new.leftover == 0 {
            return Some(new.first_row);
        }
    }
    None
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let rows: usize = input.number(1..=40)?;
    let cols: usize = input.number(1..=40)?;
    let first_row = quiet_first_row(rows, cols)
        .ok_or_else(|| input.error("a board of this size has no quiet pattern"))?;
    for row in &chase(first_row, rows, cols)[..rows] {
        let cells: Vec<_> = (0..cols).map(|col| ((row >> col) & 1).to_string()).collect();
        writeln!(out, "{}", cells.join(" "))?;
    }
    Ok(())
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

    /// The sides are those of OEIS A117870.
    #[test]
    fn the_published_squares_have_a_pattern() {
        let sides: Vec<_> = (1..=40).filter(|&n| quiet_first_row(n, n).is_some()).collect();
        assert_eq!(sides, [4, 5, 9, 11, 14, 16, 17, 19, 23, 24, 29, 30, 32, 33, 34, 35, 39]);
    }

    #[test]
    fn a_first_row_is_found_exactly_if_trying_them_all_finds_one() {
        for (rows, cols) in (1..=40).flat_map(|rows| (1..=8).map(move |cols| (rows, cols))) {
            let works = |&row: &Row| row != 0 && chase(row, rows, cols)[rows] == 0;
            let found = quiet_first_row(rows, cols).as_ref().map(works);
            assert_eq!(found, (1..1 << cols).find(works).map(|_| true));
        }
    }
}
