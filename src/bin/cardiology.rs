//! Cardiology, in the format of ICPC World Finals 2020, problem A (on Kattis).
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
