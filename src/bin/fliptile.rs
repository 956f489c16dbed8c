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

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let rows: usize = input.number(1..=15)?;
    let cols: usize = input.number(1..=15)?;
    let cells = input.last_bits(rows * cols)?;
    let lights: Vec<Row> = cells.chunks(cols).map(pack).collect();
    write_presses(best_presses(&lights, cols), cols, out)
}

fn pack(cells: &[u8]) -> Row {
    cells.iter().fold(0, |row, &cell| 2 * row + Row::from(cell))
}

fn write_presses(presses: Option<Vec<Row>>, cols: usize, out: &mut impl Write) -> io::Result<()> {
    let presses = match presses {
        Some(presses) => presses,
        None => return writeln!(out, "IMPOSSIBLE"),
    };
    for row in presses {
        let cells: Vec<_> = (0..cols).rev().map(|bit| ((row >> bit) & 1).to_string()).collect();
        writeln!(out, "{}", cells.join(" "))?;
    }
    Ok(())
}

fn main() {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    match &arguments[..] {
        [] => serve(solve),
        [word] if word == "--trace" => serve(solve_and_trace),
        [word] if word == "--help" || word == "-h" => serve(|_, out| writeln!(out, "{}", HELP)),
        _ => {
            eprintln!("warning: unknown arguments are ignored");
            serve(solve)
        }
    }
}

// ---- Tracing ----

const HELP: &str = "\
usage: fliptile [--trace] < INPUT

  --trace   list the first 16 solutions on stderr, and mark the one that is printed";

fn solve_and_trace(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    const LISTED: usize = 16;
    let (rows, cols): (usize, usize) = (input.number(1..=15)?, input.number(1..=15)?);
    let lights: Vec<Row> = input.last_bits(rows * cols)?.chunks(cols).map(pack).collect();
    let solutions: Vec<_> = (0..1 << cols).filter_map(|row| chase(&lights, cols, row)).collect();
    let best = best_presses(&lights, cols);
    eprintln!("{} of the {} first rows work", solutions.len(), 1 << cols);
    for presses in solutions.iter().take(LISTED) {
        let rows: Vec<_> = presses.iter().map(|row| format!("{:01$b}", row, cols)).collect();
        let mark = if Some(presses) == best.as_ref() { "  <- best" } else { "" };
        eprintln!("{}  presses: {}{}", rows.join(" / "), press_count(presses), mark);
    }
    if solutions.len() > LISTED {
        eprintln!("trace: cut after {} solutions", LISTED);
    }
    write_presses(best, cols, out)
}

// ---- Grids: the same in every solution and starter that reads one ----

impl Reader {
    /// Reads 0s and 1s, packed or with blanks or commas between them.
    pub fn bits(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let mut bits = Vec::with_capacity(count);
        while bits.len() < count {
            self.word(format_args!("0s and 1s, {} in all", count), |word| {
                for byte in word.bytes() {
                    match byte {
                        b'0'..=b'1' if bits.len() < count => bits.push(byte - b'0'),
                        b',' => {}
                        _ => return None,
                    }
                }
                Some(())
            })?;
        }
        Ok(bits)
    }

    /// For a grid that ends the input. If a number follows it, its cells may all be shifted.
    pub fn last_bits(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let bits = self.bits(count)?;
        match self.peek() {
            Some('0'..='9') => Err(self.error("too many 0s and 1s")),
            _ => Ok(bits),
        }
    }
}

// ---- End of the grids ----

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
