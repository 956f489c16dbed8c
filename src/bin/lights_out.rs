//! Lights Out (熄灯问题), in the formats of POJ 1222 and OpenJudge 2811.
//! <http://poj.org/problem?id=1222>
//!
//! A press toggles a light and its four neighbours. Turn off a board of 5×6 lights.
//!
//! Input: a count (0 to 10,000,000), then that many boards of 0s and 1s.
//! Output: for board k, `PUZZLE #k` and its presses, laid out like the board.
//! A row in place of the count means OpenJudge's form: one board, no count, no `PUZZLE` line.
//! `--trace` draws the chase on stderr.
//!
//! Idea: once the presses of a row are settled, a light still on in it can be reached only from
//! the cell below. So the first row forces all the others. Try each first row, chase the lights
//! down, and keep the one that leaves the last row dark.
//!
//! Complexity: 2^COLS chases of ROWS steps a board, in constant memory.
//!
//! This file keeps to Rust 1.44, which Nowcoder seems to have.

use std::collections::VecDeque;
use std::io::{self, Write};

const ROWS: usize = 5;
const COLS: usize = 6;
const FULL_ROW: Row = (1 << COLS) - 1;

/// One bit a cell; the highest is the leftmost.
type Row = u32;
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
    let mut boards = Boards::start(input)?;
    for number in 1..=boards.count {
        let lights = boards.read(input)?;
        if boards.are_numbered {
            writeln!(out, "PUZZLE #{}", number)?;
        }
        write_grid(presses_for(lights), out)?;
    }
    Ok(())
}

fn write_grid(grid: Grid, out: &mut impl Write) -> io::Result<()> {
    for row in &grid {
        let mut line = *b"0 0 0 0 0 0\n";
        for col in 0..COLS {
            line[2 * col] += ((row >> (COLS - 1 - col)) & 1) as u8;
        }
        out.write_all(&line)?;
    }
    Ok(())
}

fn main() {
    serve_with_options(solve)
}

// ---- The two judges' forms of input ----

const CELLS: usize = ROWS * COLS;

struct Boards {
    count: usize,
    are_numbered: bool,
    left: usize,
    /// The cells that have been read, but not yet handed on.
    ahead: VecDeque<u8>,
}

impl Boards {
    /// Reads as far as it takes to tell a count from a first row.
    fn start(input: &mut Reader) -> io::Result<Boards> {
        let (count, mut ahead) = input.word("a count up to 10000000, or a row", count_or_cells)?;
        let first_word = ahead.len();
        while (1..COLS).contains(&ahead.len()) && !ends_line(input)? {
            ahead.extend(input.bits(1)?);
        }
        let mut is_row = ahead.len() == COLS && ends_line(input)?;
        // `100000` is both a row and a number. It is the count if more than four rows follow it.
        if is_row && first_word == COLS {
            ahead.extend(input.bits(CELLS - COLS)?);
            is_row = !(count.is_some() && input.has_more());
        }
        let count = count.filter(|_| !is_row);
        if count.is_some() {
            ahead.drain(..first_word);
        }
        let left = count.unwrap_or(1);
        Ok(Boards { count: left, are_numbered: count.is_some(), left, ahead })
    }

    fn read(&mut self, input: &mut Reader) -> io::Result<Grid> {
        if self.ahead.len() < CELLS {
            self.read_to_a_line_end(input)?;
        }
        self.left -= 1;
        let mut lights = [0; ROWS];
        for row in &mut lights {
            *row = self.ahead.drain(..COLS).fold(0, |row, cell| 2 * row + Row::from(cell));
        }
        Ok(lights)
    }

    /// A board that ends in mid-line may have a value too many or too few. So it waits until a
    /// later board has ended with its line, which shows that nothing is shifted.
    fn read_to_a_line_end(&mut self, input: &mut Reader) -> io::Result<()> {
        let mut doubt: Option<io::Error> = None;
        for left in (1..=self.left).rev() {
            let read = if left == 1 { Reader::last_bits } else { Reader::bits };
            match (read(input, CELLS - self.ahead.len() % CELLS), doubt.as_ref()) {
                (Err(error), Some(doubt)) => {
                    return Err(io::Error::new(error.kind(), format!("{} ({})", error, doubt)))
                }
                (cells, _) => self.ahead.extend(cells?),
            }
            if ends_line(input)? {
                break;
            }
            doubt.get_or_insert_with(|| input.error("a board ends in mid-line"));
        }
        Ok(())
    }
}

/// A word as a count, and as the cells with which a row starts. It must be at least one of them.
fn count_or_cells(word: &str) -> Option<(Option<usize>, VecDeque<u8>)> {
    let count = word.parse().ok().filter(|&count| count <= 10_000_000);
    let digits = word.bytes().filter(|&byte| byte != b',');
    let cells: VecDeque<u8> = digits.take(COLS + 1).map(|digit| digit ^ b'0').collect();
    let fits =
        cells.len() == 1 || cells.len() == COLS || (cells.len() < COLS && word.contains(','));
    if fits && cells.iter().all(|&cell| cell <= 1) {
        Some((count, cells))
    } else {
        count.map(|count| (Some(count), VecDeque::new()))
    }
}

fn ends_line(input: &mut Reader) -> io::Result<bool> {
    Ok(matches!(input.skip(|byte| b" \t,".contains(&byte))?, None | Some(b'\r') | Some(b'\n')))
}

// ---- Tracing ----

const HELP: &str = "\
usage: lights_out [--trace] < INPUT

  --trace   draw the chase of the first 10 boards on stderr";

fn solve_and_trace(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    const BOARDS_DRAWN: usize = 10;
    let mut boards = Boards::start(input)?;
    for number in 1..=boards.count {
        let lights = boards.read(input)?;
        out.flush()?;
        if number <= BOARDS_DRAWN {
            draw_chase(number, lights);
        } else if number == BOARDS_DRAWN + 1 {
            note(format!("trace: cut after {} boards", BOARDS_DRAWN));
        }
        if boards.are_numbered {
            writeln!(out, "PUZZLE #{}", number)?;
        }
        write_grid(presses_for(lights), out)?;
    }
    Ok(())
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
    note(format!("board {}: first row {} wins (# lit, x pressed)", number, first_row));
    let titles: Vec<_> = (1..=ROWS).map(|row| format!("after row {}", row)).collect();
    note(format!("{:13}{}", "start", titles.join("  ")));
    for row in 0..ROWS {
        let pictures: Vec<_> = stages.iter().map(|stage| draw_row(stage[row], "#")).collect();
        note(pictures.join("  "));
    }
    let pressed: Vec<_> = presses.iter().map(|&row| draw_row(row, "x")).collect();
    note(format!("{:13}{}", "pressed:", pressed.join("  ")));
}

fn draw_row(row: Row, on: &str) -> String {
    let cell = |bit| if (row >> bit) & 1 == 1 { on } else { "." };
    (0..COLS).rev().map(cell).collect::<Vec<_>>().join(" ")
}

// ---- Options: the same in every solution that has a trace ----

fn serve_with_options(mut solve: Solve) {
    let mut start: fn(Solve) = run;
    for option in std::env::args_os().skip(1) {
        match option.to_str() {
            Some("--help") | Some("-h") => return run(|_, out| writeln!(out, "{}", HELP)),
            Some("--trace") => solve = solve_and_trace,
            _ => start = serve, // which warns of it
        }
    }
    start(solve)
}

// ---- End of the options ----

// ---- Reader: the same in every solution and starter; the Rust primer explains it ----

use reader::*;

pub mod reader {
    use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Result, Stdout, Write};
    use std::{any::type_name, convert::TryFrom, fmt::Display, ops::RangeInclusive, str::FromStr};

    pub type Solve = fn(&mut Reader, &mut BufWriter<Stdout>) -> Result<()>;
    const NOT_UTF8: &[char] = &['\0', '\u{fffd}'];

    pub struct Reader {
        source: io::Take<BufReader<io::Stdin>>,
        arriving: Vec<u8>,
        text: String, // whole words
        used: usize,
        skipped: [usize; 256], // a count for each byte, since lines may end in LF, CR or both
    }

    impl Reader {
        pub fn read<T: FromStr>(&mut self) -> T {
            let parse = |word: &str| word.parse().ok().filter(|_| !word.contains(NOT_UTF8));
            self.word(type_name::<T>(), parse).unwrap_or_else(|error| {
                note(format!("error: {}", error));
                std::panic::resume_unwind(Box::new(error)) // which, unlike `exit`, flushes `out`
            })
        }

        pub fn list<T: FromStr>(&mut self, count: usize) -> Vec<T> {
            (0..count).map(|_| self.read()).collect()
        }

        pub fn has_more(&mut self) -> bool {
            !matches!(self.skip(is_blank), Ok(None))
        }

        pub fn number<T>(&mut self, range: RangeInclusive<T>) -> Result<T>
        where
            T: FromStr + TryFrom<u64> + PartialOrd + Display,
        {
            // Most words are a few digits, and one pass both finds their end and makes the number.
            self.skip(is_blank)?;
            let (rest, mut digits, mut value) = (&self.text.as_bytes()[self.used..], 0, 0);
            while let (0..=18, Some(digit @ b'0'..=b'9')) = (digits, rest.get(digits)) {
                value = 10 * value + u64::from(digit - b'0');
                digits += 1;
            }
            if let (Ok(value), Some(1..=b' ')) = (T::try_from(value), rest.get(digits)) {
                if range.contains(&value) {
                    self.used += digits;
                    return Ok(value);
                }
            }
            let parse = |word: &str| word.parse().ok().filter(|value| range.contains(value));
            self.word(format_args!("a number from {} to {}", range.start(), range.end()), parse)
        }

        pub fn word<T>(&mut self, what: impl Display, f: impl Fn(&str) -> Option<T>) -> Result<T> {
            self.skip(is_blank)?;
            let rest = &self.text[self.used..];
            let known = 32 * rest.as_bytes().chunks_exact(32).take_while(|b| !has_blank(b)).count();
            let end = rest.as_bytes()[known..].iter().copied().position(is_blank);
            let word = &rest[..end.map_or(rest.len(), |end| known + end)];
            self.used += word.len();
            f(word).filter(|_| !word.is_empty()).ok_or_else(|| match word {
                "" => self.error(format!("expected {}, found the end of the input", what)),
                _ if word.contains(NOT_UTF8) => self.error("unknown encoding; save it as UTF-8"),
                _ => self.error(format!("expected {}, found {:?}", what, format!("{:.24}", word))),
            })
        }

        pub fn bits(&mut self, count: usize) -> Result<Vec<u8>> {
            let mut bits = Vec::with_capacity(count);
            while bits.len() < count {
                if !matches!(self.skip(|byte| is_blank(byte) || byte == b',')?, Some(b'0'..=b'1')) {
                    return self.word("0 or 1", |_| None);
                }
                let rest = self.text.as_bytes()[self.used..].iter().take(count - bits.len());
                let digits = rest.clone().take_while(|byte| matches!(byte, b'0'..=b'1')).count();
                bits.extend(rest.take(digits).map(|digit| digit - b'0'));
                self.used += digits;
            }
            self.skip(|byte| byte == b',').and(Ok(bits))
        }

        pub fn last_bits(&mut self, count: usize) -> Result<Vec<u8>> {
            let bits = self.bits(count)?;
            self.skip(|byte| b" \t,".contains(&byte))?;
            if self.text[self.used..].trim_start().starts_with(char::is_numeric) {
                return self.word("no more values", |_| None); // the bits may all be shifted
            }
            Ok(bits)
        }

        pub fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) -> Result<Option<u8>> {
            loop {
                match self.text.as_bytes().get(self.used).copied() {
                    Some(byte) if is_skipped(byte) => self.skipped[byte as usize] += 1,
                    None if self.take_in()? => continue,
                    next => return Ok(next),
                }
                self.used += 1;
            }
        }

        pub fn error(&self, message: impl Display) -> io::Error {
            let line = 1 + self.skipped[b'\n' as usize].max(self.skipped[b'\r' as usize]);
            io::Error::new(ErrorKind::Other, format!("line {}: {}", line, message))
        }

        /// Waits for no more than one word, so that a program can interact.
        fn take_in(&mut self) -> Result<bool> {
            let mut last_blank = None;
            while last_blank.is_none() && !self.source.fill_buf()?.is_empty() {
                if self.arriving.len() > 16 << 20 {
                    return Err(self.error("a word is longer than 16 MB"));
                }
                let bytes = self.source.fill_buf()?;
                if has_blank(bytes) {
                    last_blank = bytes.iter().copied().rposition(is_blank);
                }
                let length = last_blank.map_or(bytes.len(), |place| place + 1);
                self.source.by_ref().take(length as u64).read_to_end(&mut self.arriving)?;
            }
            let bytes = std::mem::take(&mut self.arriving);
            let is_wide_blank = |c: char| c == '\u{feff}' || (c > '~' && c.is_whitespace());
            self.text = match bytes.is_ascii() {
                true => String::from_utf8(bytes).unwrap_or_default(),
                false => String::from_utf8_lossy(&bytes).replace(is_wide_blank, " "),
            };
            self.used = 0;
            Ok(!self.text.is_empty())
        }
    }

    fn is_blank(byte: u8) -> bool {
        (1..=b' ').contains(&byte)
    }

    /// With no early way out, the compiler looks at many bytes at a time.
    fn has_blank(bytes: &[u8]) -> bool {
        bytes.iter().fold(false, |found, &byte| found | is_blank(byte))
    }

    /// Like `eprintln!`, which would panic if stderr were closed.
    pub fn note(text: impl Display) {
        let _ = writeln!(io::stderr(), "{}", text);
    }

    pub fn serve(solve: Solve) {
        if std::env::args_os().len() > 1 {
            note("warning: unknown arguments are ignored");
        }
        run(solve)
    }

    pub fn run(solve: Solve) {
        let source = BufReader::with_capacity(1 << 16, io::stdin()).take(u64::MAX);
        let (arriving, text) = Default::default();
        let mut input = Reader { source, arriving, text, used: 0, skipped: [0; 256] };
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
        let outcome = solve(&mut input, &mut out).and(out.flush());
        // Look only at what has arrived, since the writer may never close the input.
        input.source.set_limit(input.source.get_ref().buffer().len() as u64);
        match outcome {
            Ok(()) if input.has_more() => {
                note(format!("warning: {}", input.error("text follows the last case")))
            }
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                note(format!("error: {}", error));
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
                *buttons = (bits >> (COLS * row)) & FULL_ROW;
                press(&mut lights, row, *buttons);
            }
            assert_eq!(presses_for(lights), presses);
        }
    }
}
