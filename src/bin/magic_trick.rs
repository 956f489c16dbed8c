//! Magic Trick, in the format of Code Jam 2014, Qualification Round, problem A.
//! <https://github.com/google/coding-competitions-archive>
//!
//! A volunteer picks one of 16 cards, and names its row in each of two 4×4 arrangements.
//!
//! Input: T (1 to 100). Each case, twice: a row number (1 to 4) and an arrangement of 1 to 16.
//! Output: `Case #k: ` and the card, `Bad magician!` if several cards fit both answers, or
//! `Volunteer cheated!` if none does.
//!
//! Idea: an answer is a set of candidates, and the card lies in both sets. With a bit for each
//! card, the intersection is one AND, and its size tells the three outcomes apart.
//!
//! Complexity: O(1) a case.

use std::io::{self, Write};

/// Bit c is set if card c is in the set.
type Cards = u32;

fn reveal(first_answer: Cards, second_answer: Cards) -> String {
    let candidates = first_answer & second_answer;
    match candidates.count_ones() {
        0 => "Volunteer cheated!".to_string(),
        1 => candidates.trailing_zeros().to_string(),
        _ => "Bad magician!".to_string(),
    }
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let cases: usize = input.number(1..=100)?;
    for case in 1..=cases {
        let outcome = reveal(read_answer(input)?, read_answer(input)?);
        writeln!(out, "Case #{}: {}", case, outcome)?;
    }
    Ok(())
}

/// Reads a row number and an arrangement, and returns the cards of that row.
fn read_answer(input: &mut Reader) -> io::Result<Cards> {
    let chosen: usize = input.number(1..=4)?;
    let mut rows: [Cards; 4] = [0; 4];
    for place in 0..16 {
        let card: u32 = input.number(1..=16)?;
        if rows.iter().any(|row| (row >> card) & 1 == 1) {
            return Err(input.error(format!("card {} is already on the table", card)));
        }
        rows[place / 4] |= 1 << card;
    }
    Ok(rows[chosen - 1])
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
    fn rows_then_columns_reveal_every_card() {
        for (row, col) in (0..16).map(|place| (place / 4, place % 4)) {
            let outcome = reveal(0b11110 << (4 * row), 0x2222 << col);
            assert_eq!(outcome, (4 * row + col + 1).to_string());
        }
    }

    #[test]
    fn the_same_arrangement_twice_reveals_nothing() {
        assert_eq!(reveal(0b11110, 0b11110), "Bad magician!");
        assert_eq!(reveal(0b11110, 0b11110 << 4), "Volunteer cheated!");
    }
}
