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

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    for case in 1..=input.number("a number of cases (1 to 100)", 1..=100)? {
        let outcome = reveal(read_answer(input)?, read_answer(input)?);
        writeln!(out, "Case #{}: {}", case, outcome)?;
    }
    Ok(())
}

/// Reads a row number and an arrangement, and returns the cards of that row.
fn read_answer(input: &mut Reader) -> io::Result<Cards> {
    let chosen: usize = input.number("a row (1 to 4)", 1..=4)?;
    let mut rows: [Cards; 4] = [0; 4];
    for place in 0..16 {
        let card: u32 = input.number("a card (1 to 16)", 1..=16)?;
        if rows.iter().any(|row| (row >> card) & 1 == 1) {
            return Err(input.error(&format!("card {} is already on the table", card)));
        }
        rows[place / 4] |= 1 << card;
    }
    Ok(rows[chosen - 1])
}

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
