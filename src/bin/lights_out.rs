//! Lights Out (熄灯问题), in the format of POJ 1222.
//! <http://poj.org/problem?id=1222>
//!
//! A press toggles a light and its four neighbours. Turn off a board of 5×6 lights.
//!
//! Input: a count (0 to 1,000,000), then that many boards of 0s and 1s.
//! Output: for board k, `PUZZLE #k` and its presses, laid out like the board.
//! `--trace` draws the chase on stderr.
//!
//! Idea: once the presses of a row are settled, a light still on in it can be reached only from
//! the cell below. So the first row forces all the others. Try each first row, chase the lights
//! down, and keep the one that leaves the last row dark.
//!
//! Complexity: 2^COLS chases of ROWS steps a board.
//!
//! This file keeps to Rust 1.44, which Nowcoder seems to have.

use std::io::{self, Write};

const ROWS: usize = 5;
const COLS: usize = 6;
const FULL_ROW: Row = (1 << COLS) - 1;

/// One bit a cell; the highest is the leftmost.
type Row = u8;
type Grid = [Row; ROWS];

/// Presses all the given buttons of one row at once.
fn press(lights: &mut Grid, row: usize, buttons: Row) {
    lights[row] ^= (buttons ^ (buttons << 1) ^ (buttons >> 1)) & FULL_ROW;
    if row > 0 {
        lights[row - 1] ^= buttons;
    }
    if row + 1 < ROWS {
        lights[row + 1] ^= buttons;
    }
}

/// The presses that `first_row` forces, if they turn every light off.
fn chase(mut lights: Grid, first_row: Row) -> Option<Grid> {
    let mut presses = [0; ROWS];
    for row in 0..ROWS {
        presses[row] = if row == 0 { first_row } else { lights[row - 1] };
        press(&mut lights, row, presses[row]);
    }
    if lights[ROWS - 1] == 0 {
        Some(presses)
    } else {
        None
    }
}

fn presses_for(lights: Grid) -> Grid {
    (0..=FULL_ROW)
        .find_map(|first_row| chase(lights, first_row))
        .expect("every 5×6 board has a solution, as the first unit test proves")
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let boards = read_boards(input).map_err(with_advice)?;
    write_answers(&boards, out)
}

fn read_boards(input: &mut Reader) -> io::Result<Vec<Grid>> {
    let count: usize = input.number(0..=1_000_000)?;
    let mut boards = Vec::new();
    for _ in 0..count {
        let mut lights = [0; ROWS];
        for (place, cell) in input.bits(ROWS * COLS)?.into_iter().enumerate() {
            lights[place / COLS] = 2 * lights[place / COLS] + cell;
        }
        boards.push(lights);
    }
    input.last_bits(0)?; // no cell may be left over
    Ok(boards)
}

fn with_advice(error: io::Error) -> io::Error {
    let advice = "for a board without a count, run lights_out_simple";
    io::Error::new(error.kind(), format!("{} ({})", error, advice))
}

fn write_answers(boards: &[Grid], out: &mut impl Write) -> io::Result<()> {
    for (number, &lights) in (1..).zip(boards) {
        writeln!(out, "PUZZLE #{}", number)?;
        for buttons in &presses_for(lights) {
            let mut line = *b"0 0 0 0 0 0\n";
            for col in 0..COLS {
                line[2 * col] += (buttons >> (COLS - 1 - col)) & 1;
            }
            out.write_all(&line)?;
        }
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
usage: lights_out [--trace] < INPUT

  --trace   draw the chase of the first 10 boards on stderr";

fn solve_and_trace(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    const BOARDS_DRAWN: usize = 10;
    let boards = read_boards(input).map_err(with_advice)?;
    for (number, &lights) in (1..=BOARDS_DRAWN).zip(&boards) {
        draw_chase(number, lights);
    }
    if boards.len() > BOARDS_DRAWN {
        eprintln!("trace: cut after {} boards", BOARDS_DRAWN);
    }
    write_answers(&boards, out)
}

/// Makes the winning presses again, and draws the board after each row of them.
fn draw_chase(number: usize, mut lights: Grid) {
    let presses = presses_for(lights);
    let mut stages = vec![lights];
    for (row, &buttons) in presses.iter().enumerate() {
        press(&mut lights, row, buttons);
        stages.push(lights);
    }
    let first_row = draw_row(presses[0], "x");
    eprintln!("board {}: first row {} wins (# lit, x pressed)", number, first_row);
    let titles: Vec<_> = (1..=ROWS).map(|row| format!("after row {}", row)).collect();
    eprintln!("{:13}{}", "start", titles.join("  "));
    for row in 0..ROWS {
        let pictures: Vec<_> = stages.iter().map(|stage| draw_row(stage[row], "#")).collect();
        eprintln!("{}", pictures.join("  "));
    }
    let pressed: Vec<_> = presses.iter().map(|&row| draw_row(row, "x")).collect();
    eprintln!("{:13}{}", "pressed:", pressed.join("  "));
}

fn draw_row(row: Row, on: &str) -> String {
    let cell = |bit| if (row >> bit) & 1 == 1 { on } else { "." };
    (0..COLS).rev().map(cell).collect::<Vec<_>>().join(" ")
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

    /// A chase turns any board into one lit only in its last row, so these 64 stand for all.
    #[test]
    fn every_board_has_exactly_one_solution() {
        for last_row in 0..=FULL_ROW {
            let lights = [0, 0, 0, 0, last_row];
            let solutions = (0..=FULL_ROW).filter_map(|first| chase(lights, first));
            assert_eq!(solutions.count(), 1);
        }
    }

    #[test]
    fn a_press_stops_at_the_edges() {
        let mut lights = [0; ROWS];
        press(&mut lights, 0, 0b100000);
        press(&mut lights, 4, 0b000001);
        assert_eq!(lights, [0b110000, 0b100000, 0, 0b000001, 0b000011]);
    }

    #[test]
    fn recovers_the_presses_that_made_the_board() {
        for seed in 0..10_000u32 {
            let bits = seed.wrapping_mul(0x9e37_79b9);
            let (mut presses, mut lights) = (Grid::default(), Grid::default());
            for (row, buttons) in presses.iter_mut().enumerate() {
                *buttons = (bits >> (COLS * row)) as Row & FULL_ROW;
                press(&mut lights, row, *buttons);
            }
            assert_eq!(presses_for(lights), presses);
        }
    }
}
