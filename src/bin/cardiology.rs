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
//! `(p - 1)·r + k / c`. So a cell, counted from 0, stays where it is if `row·(c - 1) + col` equals
//! `(p - 1)·r`, and the next p's cell follows by one addition with a carry. A round keeps the
//! order of places, so no card needs more rounds than the first or the last.
//!
//! Complexity: O(c + log r) time, constant memory.

use std::io::{self, Write};

#[derive(Clone, Copy)]
struct Table {
    rows: u64,
    cols: u64,
}

/// Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Cell {
    row: u64,
    col: u64,
}

/// The steps from a cell to the nearest central cell.
fn distance(table: Table, cell: Cell) -> u64 {
    let off_centre = |index: u64, length: u64| (2 * index + 1).abs_diff(length) / 2;
    off_centre(cell.row, table.rows) + off_centre(cell.col, table.cols)
}

/// The least pickup order whose stable cell is nearest to the centre, and that cell.
fn best_pickup(table: Table) -> (u64, Cell) {
    let base = table.cols - 1;
    let step = Cell { row: table.rows / base, col: table.rows % base };
    let mut cell = Cell { row: 0, col: 0 };
    let mut best = (1, cell);
    // The later orders are mirror images of these, and no nearer.
    for pickup in 2..=(table.cols + 1) / 2 {
        cell = Cell { row: cell.row + step.row, col: cell.col + step.col };
        if cell.col >= base {
            cell = Cell { row: cell.row + 1, col: cell.col - base };
        }
        // In column 0, the last cell of the row above stays too, so the cards never all meet.
        if cell.col > 0 && distance(table, cell) < distance(table, best.1) {
            best = (pickup, cell);
        }
    }
    best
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

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let rows: u64 = input.number(2..=1_000_000)?;
    let cols: u64 = input.number(2..=1_000_000)?;
    let table = Table { rows, cols };
    let (pickup, cell) = best_pickup(table);
    let (_, first_rounds) = settle(table, pickup, 0);
    let (_, last_rounds) = settle(table, pickup, rows * cols - 1);
    writeln!(out, "{} {} {} {}", pickup, cell.row + 1, cell.col + 1, first_rounds.max(last_rounds))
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
    fn the_21_card_trick_ends_in_the_middle() {
        assert_eq!(best_pickup(Table { rows: 7, cols: 3 }), (2, Cell { row: 3, col: 1 }));
    }

    #[test]
    fn matches_following_the_first_and_the_last_card() {
        for table in (2..=70).flat_map(|rows| (2..=70).map(move |cols| Table { rows, cols })) {
            let stable = |pickup| {
                let (first, _) = settle(table, pickup, 0);
                let (last, _) = settle(table, pickup, table.rows * table.cols - 1);
                let cell = Cell { row: first / table.cols, col: first % table.cols };
                (first == last).then_some((pickup, cell))
            };
            let tricks = (1..=table.cols).filter_map(stable);
            assert_eq!(Some(best_pickup(table)), tricks.min_by_key(|t| distance(table, t.1)));
        }
    }
}
