//! Lights Out (熄灯问题) with plain arrays, in the format of OpenJudge 2811.
//! <http://bailian.openjudge.cn/practice/2811/>
//!
//! A press toggles a light and its four neighbours. Turn off a board of 5×6 lights.
//!
//! Input: five rows of six lights, 0 or 1.
//! Output: the presses, laid out like the board.
//!
//! Idea: once the presses of a row are settled, a light still on in it can be reached only from
//! the cell below. So the first row forces all the others, and there are only 64 first rows.
//!
//! Complexity: at most 64 passes over 30 cells.

use std::io::{self, Write};

const ROWS: usize = 5;
const COLS: usize = 6;

/// Rows and columns count from 1. Row 0 and the two outer columns stay 0, so that a cell on the
/// edge needs no rule of its own.
type Grid = [[u8; COLS + 2]; ROWS + 1];

/// Whether a light is on (1) after the presses on it, beside it and above it.
fn still_on(lights: &Grid, press: &Grid, r: usize, c: usize) -> u8 {
    (lights[r][c] + press[r][c - 1] + press[r][c] + press[r][c + 1] + press[r - 1][c]) % 2
}

/// Fills in the presses that the first row forces. Returns whether they darken the last row too.
fn chase(lights: &Grid, press: &mut Grid) -> bool {
    for r in 1..ROWS {
        for c in 1..=COLS {
            press[r + 1][c] = still_on(lights, press, r, c);
        }
    }
    (1..=COLS).all(|c| still_on(lights, press, ROWS, c) == 0)
}

/// Adds 1 to the first row, read as a binary number whose lowest digit is on the left.
fn next_first_row(press: &mut Grid) {
    let mut c = 1;
    while press[1][c] == 1 {
        press[1][c] = 0;
        c += 1;
    }
    press[1][c] = 1;
}

/// Every 5×6 board has a solution, as the unit test proves, so the loop ends.
fn solve(lights: &Grid) -> Grid {
    let mut press = Grid::default();
    while !chase(lights, &mut press) {
        next_first_row(&mut press);
    }
    press
}

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let (mut lights, mut bits) = (Grid::default(), Vec::new());
    for row in &mut lights[1..] {
        read_row(input, "a light (0 or 1)", COLS, &mut bits)?;
        row[1..=COLS].copy_from_slice(&bits);
    }
    for row in &solve(&lights)[1..] {
        let cells: Vec<String> = row[1..=COLS].iter().map(u8::to_string).collect();
        writeln!(out, "{}", cells.join(" "))?;
    }
    Ok(())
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

    /// A chase turns any board into one lit only in its last row, so these 64 stand for all.
    #[test]
    fn every_board_has_exactly_one_solution() {
        for last_row in 0..64 {
            let (mut lights, mut press) = (Grid::default(), Grid::default());
            (1..=COLS).for_each(|c| lights[ROWS][c] = (last_row >> (c - 1)) & 1);
            let mut solutions = 0;
            for _ in 0..64 {
                solutions += chase(&lights, &mut press) as u32;
                next_first_row(&mut press);
            }
            assert_eq!(solutions, 1);
        }
    }
}
