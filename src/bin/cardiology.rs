//! Cardiology, in the format of ICPC World Finals 2020, problem A (on Kattis).
//! <https://open.kattis.com/problems/cardiology>
//!
//! Cards are dealt by rows into r rows and c columns, then picked up by columns, with the column
//! of the chosen card as the p-th. For some p, repeating this brings every card to one cell.
//!
//! Input: `r c` (2 to 10^6 each).
//! Output: `p i j s`: the p whose stable cell (i, j) is nearest to a central cell (the least p
//! among equals), and the most rounds s that a card needs to get there.
//!
//! Idea: number the places from 0. A round sends the chosen card from place k to
//! `(p - 1)·r + k / c`. That map keeps the order of places, so every card stays between the first
//! and the last. Follow just those two: if they meet, all cards meet, and none later than they do.
//!
//! Complexity: O(c · log(r·c) / log c) time, constant memory.

use std::io::{self, Write};

#[derive(Clone, Copy)]
struct Table {
    rows: u64,
    cols: u64,
}

#[derive(Debug, PartialEq)]
struct Trick {
    pickup: u64,
    row: u64,
    col: u64,
    rounds: u64,
}

/// Where a card comes to rest, and after how many rounds.
fn settle(table: Table, pickup: u64, mut place: u64) -> (u64, u64) {
    let mut rounds = 0;
    loop {
        let next = (pickup - 1) * table.rows + place / table.cols;
        if next == place {
            return (place, rounds);
        }
        place = next;
        rounds += 1;
    }
}

/// The trick that this pickup order gives, if all cards end in one cell.
fn trick(table: Table, pickup: u64) -> Option<Trick> {
    let (first, first_rounds) = settle(table, pickup, 0);
    let (last, last_rounds) = settle(table, pickup, table.rows * table.cols - 1);
    let (row, col) = (first / table.cols + 1, first % table.cols + 1);
    (first == last).then_some(Trick { pickup, row, col, rounds: first_rounds.max(last_rounds) })
}

/// The distance to the nearer middle of 1 to `length`: an even length has two.
fn off_centre(index: u64, length: u64) -> u64 {
    index.abs_diff((length + 1) / 2).min(index.abs_diff(length / 2 + 1))
}

fn best_trick(table: Table) -> Trick {
    let distance = |t: &Trick| off_centre(t.row, table.rows) + off_centre(t.col, table.cols);
    (1..=table.cols)
        .filter_map(|pickup| trick(table, pickup))
        .min_by_key(|trick| (distance(trick), trick.pickup))
        .expect("picking the column up first always leads to the top left cell")
}

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let rows = input.number("a number of rows (2 to 1000000)", 2..=1_000_000)?;
    let cols = input.number("a number of columns (2 to 1000000)", 2..=1_000_000)?;
    let best = best_trick(Table { rows, cols });
    writeln!(out, "{} {} {} {}", best.pickup, best.row, best.col, best.rounds)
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
    fn the_21_card_trick_ends_in_the_middle() {
        let best = best_trick(Table { rows: 7, cols: 3 });
        assert_eq!(best, Trick { pickup: 2, row: 4, col: 2, rounds: 3 });
    }

    #[test]
    fn the_first_and_last_card_speak_for_all() {
        for table in (2..=12).flat_map(|rows| (2..=12).map(move |cols| Table { rows, cols })) {
            for pickup in 1..=table.cols {
                let places = 0..table.rows * table.cols;
                let ends: Vec<_> = places.map(|place| settle(table, pickup, place)).collect();
                let meet = ends.iter().all(|end| end.0 == ends[0].0);
                let slowest = ends.iter().map(|end| end.1).max().filter(|_| meet);
                assert_eq!(trick(table, pickup).map(|trick| trick.rounds), slowest);
            }
        }
    }
}
