//! 123 Triangle, in the format of AtCoder AGC043 B.
//! <https://atcoder.jp/contests/agc043/tasks/agc043_b>
//!
//! Each cell of a triangle is the absolute difference of the two below it. Find the top.
//!
//! Input: N (2 to 10^6), then the bottom row: a string of N digits 1, 2 and 3.
//! Output: the top.
//!
//! Idea: take 1 from every digit, which changes no difference. Mod 2, a difference is an XOR, so
//! `xor_pyramid` gives the top's parity. A row with a 1 cannot end in 2, so there that settles it.
//! In a row of only 0s and 2s, a difference is the XOR itself.
//!
//! Complexity: O(N) time and memory.

use std::io::{self, Write};

/// The top if each cell were the XOR of the two below it, with 1 taken from every digit.
fn xor_top(digits: &[u8]) -> u8 {
    // By Lucas's theorem, the places that count are those whose bits are all set in the height.
    let height = digits.len() - 1;
    let (mut place, mut top) = (height, digits[0] - b'1');
    while place != 0 {
        top ^= digits[place] - b'1';
        place = (place - 1) & height;
    }
    top
}

fn top(digits: &[u8]) -> u8 {
    let has_a_one = digits.contains(&b'2');
    if has_a_one {
        xor_top(digits) % 2
    } else {
        xor_top(digits)
    }
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let n: usize = input.number(2..=1_000_000)?;
    let digits = read_digits(input, n)?;
    writeln!(out, "{}", top(digits))
}

fn read_digits(input: &mut Reader, n: usize) -> io::Result<&[u8]> {
    input.word(format!("{} digits 1, 2 or 3", n), |word| {
        let are_digits = word.bytes().min() >= Some(b'1') && word.bytes().max() <= Some(b'3');
        (word.len() == n && are_digits).then_some(word.as_bytes())
    })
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
    fn every_short_row_agrees_with_building_the_triangle() {
        for n in 2..=9 {
            for code in 0..3u32.pow(n) {
                let mut row: Vec<u8> =
                    (0..n).map(|i| b'1' + (code / 3u32.pow(i) % 3) as u8).collect();
                let claimed = top(&row);
                while row.len() > 1 {
                    row = row.windows(2).map(|pair| pair[0].abs_diff(pair[1])).collect();
                }
                assert_eq!(row, [claimed]);
            }
        }
    }
}
