//! Fliptile, in the format of Luogu P1985 and POJ 3279.
//! <https://www.luogu.com.cn/problem/P1985>
//!
//! Lights Out on any small board: a press toggles a cell and its four neighbours.
//!
//! Input: `rows cols` (1 to 15 each), then the grid of 0s and 1s.
//! Output: the fewest presses that clear the grid, as a grid; among equals, the least as a
//! row-major string. `IMPOSSIBLE` if there is none.
//! `--trace` lists the solutions on stderr.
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
    let mut tracing = false;
    for option in std::env::args_os().skip(1) {
        match option.to_str() {
            Some("--help" | "-h") => return writeln!(out, "{}", HELP),
            Some("--trace") => tracing = true,
            _ => note(&format!("warning: the unknown option {:?} is ignored", option)),
        }
    }
    let rows = input.number("a number of rows (1 to 15)", 1..=15)?;
    let cols = input.number("a number of columns (1 to 15)", 1..=15)?;
    let (mut lights, mut bits) = (Vec::new(), Vec::new());
    for _ in 0..rows {
        read_row(input, "a tile (0 or 1)", cols, &mut bits)?;
        lights.push(bits.iter().fold(0, |row, &bit| (row << 1) | Row::from(bit)));
    }
    if tracing {
        trace(&lights, cols);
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

// ---- Tracing ----

const HELP: &str = "\
usage: fliptile [--trace] < INPUT

  --trace   list the first 16 solutions on stderr, and mark the one that is printed";

fn trace(lights: &[Row], cols: usize) {
    const LISTED: usize = 16;
    let solutions: Vec<_> = (0..1 << cols).filter_map(|first| chase(lights, cols, first)).collect();
    let best = best_presses(lights, cols);
    note(&format!("{} of the {} first rows work", solutions.len(), 1 << cols));
    for presses in solutions.iter().take(LISTED) {
        let rows: Vec<_> = presses.iter().map(|row| format!("{:01$b}", row, cols)).collect();
        let mark = if Some(presses) == best.as_ref() { "  <- best" } else { "" };
        note(&format!("{}  presses: {}{}", rows.join(" / "), press_count(presses), mark));
    }
    if solutions.len() > LISTED {
        note(&format!("trace: cut after {} solutions", LISTED));
    }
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
