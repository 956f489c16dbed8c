//! Fliptile, in the format of Luogu P1985 and POJ 3279.
//!
//! Lights Out on any small board: a press toggles a cell and its four neighbours.
//!
//! Input: `rows cols` (1 to 15 each), then the grid of 0s and 1s.
//! Output: the fewest presses that clear the grid, as a grid; among equals, the least as a
//! row-major string. `IMPOSSIBLE` if there is none.
//!
//! Idea: the first row of presses forces all the others, but now none or several of the first
//! rows may work, so all must be tried. Two solutions differ in their first row, and with the
//! leftmost cell as the highest bit, rows compare as numbers just as they do as strings.
//!
//! Complexity: O(2^cols · rows).

use std::io::{self, Write};

/// One bit a cell; the highest is the leftmost.
type Row = u32;

/// The presses that `first_row` forces, if they clear the grid.
fn chase(lights: &[Row], cols: usize, first_row: Row) -> Option<Vec<Row>> {
    let mut presses = Vec::with_capacity(lights.len());
    let (mut above, mut here) = (0, first_row);
    for row in lights {
        presses.push(here);
        let beside = ((here << 1) ^ (here >> 1)) & ((1 << cols) - 1);
        // What stays lit in this row must be pressed in the next.
        (above, here) = (here, row ^ above ^ here ^ beside);
    }
    (here == 0).then_some(presses)
}

fn press_count(presses: &[Row]) -> u32 {
    presses.iter().map(|row| row.count_ones()).sum()
}

fn best_presses(lights: &[Row], cols: usize) -> Option<Vec<Row>> {
    (0..1 << cols)
        .filter_map(|first_row| chase(lights, cols, first_row))
        .min_by_key(|presses| (press_count(presses), presses[0]))
}

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let rows = input.number("a number of rows (1 to 15)", 1..=15)? as usize;
    let cols = input.number("a number of columns (1 to 15)", 1..=15)? as usize;
    let mut lights = vec![0; rows];
    for row in &mut lights {
        for _ in 0..cols {
            *row = (*row << 1) | input.number("a tile (0 or 1)", 0..=1)? as Row;
        }
    }
    let presses = match best_presses(&lights, cols) {
        Some(presses) => presses,
        None => return writeln!(out, "IMPOSSIBLE"),
    };
    for row in presses {
        let cells: Vec<_> = (0..cols).rev().map(|bit| ((row >> bit) & 1).to_string()).collect();
        writeln!(out, "{}", cells.join(" "))?;
    }
    Ok(())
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
    fn all_lit_squares_match_oeis_a075464() {
        let fewest = |n: usize| press_count(&best_presses(&vec![(1 << n) - 1; n], n).unwrap());
        assert_eq!((1..=9).map(fewest).collect::<Vec<_>>(), [1, 4, 5, 4, 15, 28, 33, 40, 25]);
    }

    #[test]
    fn one_board_in_sixteen_is_solvable_on_4_by_4() {
        let lights = |grid: Row| [0, 4, 8, 12].map(|shift| (grid >> shift) & 15);
        let solvable = (0..1 << 16).filter(|&grid| best_presses(&lights(grid), 4).is_some());
        assert_eq!(solvable.count(), 1 << 12);
    }
}
