//! Lights Out (熄灯问题), in the formats of POJ 1222 and OpenJudge 2811.
//!
//! A press toggles a light and its four neighbours. Turn off a board of 5×6 lights.
//!
//! Input: a count (0 to 10,000,000), then that many boards of 0s and 1s.
//! Output: for board k, `PUZZLE #k` and its presses, laid out like the board.
//! A first line of six values means OpenJudge's form: one board, no count, no `PUZZLE` line.
//! `--trace` draws the chase on stderr.
//!
//! Idea: once the presses of a row are settled, a light still on in it can be reached only from
//! the cell below. So the first row forces all the others. Try each first row, chase the lights
//! down, and keep the one that leaves the last row dark.
//!
//! Complexity: 2^COLS chases of ROWS steps a board, in constant memory.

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
/// `watch` sees the board after each row.
fn chase(mut lights: Grid, first_row: Row, mut watch: impl FnMut(Grid)) -> Option<Grid> {
    let mut presses = [0; ROWS];
    for row in 0..ROWS {
        presses[row] = if row == 0 { first_row } else { lights[row - 1] };
        press(&mut lights, row, presses[row]);
        watch(lights);
    }
    (lights[ROWS - 1] == 0).then_some(presses)
}

fn solve(lights: Grid) -> Grid {
    (0..=FULL_ROW)
        .find_map(|first_row| chase(lights, first_row, |_| {}))
        .expect("every 5×6 board has a solution, as the first unit test proves")
}

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let tracing = wants_trace()?;
    let numbered = values_on_first_line(input)? != COLS;
    let count = "a number of boards (0 to 10000000)";
    let boards = if numbered { input.number(count, 0..=10_000_000)? } else { 1 };

    for board in 1..=boards {
        let lights = read_grid(input)?;
        let presses = solve(lights);
        if tracing {
            out.flush()?;
            trace(board, lights, presses);
        }
        if numbered {
            writeln!(out, "PUZZLE #{}", board)?;
        }
        for row in presses {
            out.write_all(&spell(row, b'0', b'1'))?;
        }
    }
    Ok(())
}

fn values_on_first_line(input: &mut Reader) -> io::Result<usize> {
    input.has_token()?;
    let line = input.line[input.token.end..].split(|&byte| byte == b'\r').next().unwrap_or(&[]);
    Ok(line.split(|&byte| byte <= b' ').filter(|token| !token.is_empty()).count())
}

fn read_grid(input: &mut Reader) -> io::Result<Grid> {
    let mut grid = [0; ROWS];
    for row in &mut grid {
        for _ in 0..COLS {
            *row = (*row << 1) | input.number("a light (0 or 1)", 0..=1)? as Row;
        }
    }
    Ok(grid)
}

/// A row as a line of text.
fn spell(row: Row, off: u8, on: u8) -> [u8; 2 * COLS] {
    let mut text = [b' '; 2 * COLS];
    for col in 0..COLS {
        text[2 * col] = if (row >> (COLS - 1 - col)) & 1 == 1 { on } else { off };
    }
    text[2 * COLS - 1] = b'\n';
    text
}

// ---- Tracing ----

fn wants_trace() -> io::Result<bool> {
    match std::env::args_os().skip(1).find(|option| option != "--trace") {
        Some(_) => Err(io::Error::new(io::ErrorKind::Other, "usage: lights_out [--trace] < INPUT")),
        None => Ok(std::env::args_os().len() > 1),
    }
}

/// Runs the winning chase again and draws its boards side by side.
fn trace(board: u64, lights: Grid, presses: Grid) {
    const BOARDS_DRAWN: u64 = 10;
    if board == BOARDS_DRAWN + 1 {
        note(&format!("trace: cut after {} boards", BOARDS_DRAWN));
    }
    if board > BOARDS_DRAWN {
        return;
    }
    let draw = |row, on| String::from_utf8_lossy(&spell(row, b'.', on)).trim_end().to_string();
    let mut stages = vec![lights];
    chase(lights, presses[0], |after| stages.push(after));

    note(&format!("board {}: first row {} wins (# lit, x pressed)", board, draw(presses[0], b'x')));
    let titles: Vec<_> = (1..=ROWS).map(|row| format!("after row {}", row)).collect();
    note(&format!("{:13}{}", "start", titles.join("  ")));
    for row in 0..ROWS {
        let pictures: Vec<_> = stages.iter().map(|stage| draw(stage[row], b'#')).collect();
        note(&pictures.join("  "));
    }
    note(&format!("{:13}{}", "pressed:", presses.map(|row| draw(row, b'x')).join("  ")));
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

    /// A chase turns any board into one lit only in its last row, so these 64 stand for all.
    #[test]
    fn every_board_has_exactly_one_solution() {
        for last_row in 0..=FULL_ROW {
            let lights = [0, 0, 0, 0, last_row];
            let solutions = (0..=FULL_ROW).filter_map(|first| chase(lights, first, |_| {}));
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
            let presses: Grid = std::array::from_fn(|row| (bits >> (COLS * row)) & FULL_ROW);
            let mut lights = [0; ROWS];
            (0..ROWS).for_each(|row| press(&mut lights, row, presses[row]));
            assert_eq!(solve(lights), presses);
        }
    }
}
