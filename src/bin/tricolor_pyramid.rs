//! Tricolor Pyramid, in the format of AtCoder ARC117 C.
//! <https://atcoder.jp/contests/arc117/tasks/arc117_c>
//!
//! Above two blocks of one colour lies that colour, and above two different ones the third. Find
//! the colour of the top.
//!
//! Input: N (2 to 400,000), then the bottom row: a string of N letters B, W and R.
//! Output: the letter of the top.
//!
//! Idea: with 0, 1 and 2 for the colours, the block above a and b is -(a + b) mod 3. By Lucas's
//! theorem, all coefficients in row 3^k of Pascal's triangle but the two ends are 0 mod 3. So the
//! same rule gives the row 3^k levels up, from pairs of blocks that are 3^k apart. Leap as far as
//! the row allows, again and again.
//!
//! Complexity: O(N) time and memory.

use std::io::{self, Write};

fn above(left: u8, right: u8) -> u8 {
    if left == right {
        left
    } else {
        b'B' ^ b'W' ^ b'R' ^ left ^ right // the two that are there cancel
    }
}

fn top(mut row: Vec<u8>) -> u8 {
    while row.len() > 1 {
        let mut leap = 1;
        while 3 * leap < row.len() {
            leap *= 3;
        }
        row = row.iter().zip(&row[leap..]).map(|(&left, &right)| above(left, right)).collect();
    }
    row[0]
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let n: usize = input.number(2..=400_000)?;
    let bottom = read_colours(input, n)?;
    writeln!(out, "{}", top(bottom) as char)
}

fn read_colours(input: &mut Reader, n: usize) -> io::Result<Vec<u8>> {
    input.word(format!("{} letters B, W or R", n), |word| {
        let colours = word.bytes().filter(|letter| matches!(letter, b'B' | b'W' | b'R'));
        (word.len() == n && colours.count() == n).then(|| word.as_bytes().to_vec())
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
    fn every_level_of_a_pyramid_has_the_same_top() {
        for seed in 1..20 {
            let mut row: Vec<usize> = (1..=300).map(|i| i * i * i * seed % 1009 % 3).collect();
            let leaping = |row: &[usize]| top(row.iter().map(|&colour| b"BWR"[colour]).collect());
            let claimed = leaping(&row);
            while row.len() > 1 {
                row = row.windows(2).map(|pair| (6 - pair[0] - pair[1]) % 3).collect();
                assert_eq!(leaping(&row), claimed);
            }
        }
    }
}
