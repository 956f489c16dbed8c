//! Magic Trick, in the format of Code Jam 2014, Qualification Round, problem A.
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
    let chosen = input.number("a row (1 to 4)", 1..=4)? as usize;
    let mut rows: [Cards; 4] = [0; 4];
    for place in 0..16 {
        let card = 1 << input.number("a card (1 to 16)", 1..=16)?;
        if rows.iter().any(|row| row & card != 0) {
            return Err(input.expected("a card that is not yet on the table"));
        }
        rows[place / 4] |= card;
    }
    Ok(rows[chosen - 1])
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
