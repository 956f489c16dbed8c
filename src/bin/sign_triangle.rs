//! The sign triangle (符号三角形).
//! Our own problem: its statement is [the lesson](../../testdata/sign_triangle/README.md).
//!
//! Below two equal signs stands `+`, below two different ones `-`. Count the first rows of n
//! signs whose triangle holds as many `+` as `-`.
//!
//! Input: values of n (1 to 32), until a 0 or the end of the input.
//! Output: each count on its own line, as soon as it is known.
//! `--trace` draws the search on stderr, for n up to 7.
//!
//! Idea: backtrack along the first row. One more sign adds one diagonal to the right of the
//! triangle and changes nothing else, and that diagonal follows from the previous one. Signs are
//! never taken away, so a branch is dead once either sign fills more than half of the cells.
//!
//! Complexity: O(2^n) time, O(n) memory.

use std::collections::HashMap;
use std::io::{self, Write};

/// What the search must know of the triangle built so far.
#[derive(Clone, Copy, Default)]
struct Triangle {
    width: u32,
    /// The right edge, from the top (bit 0) down. With 1 for `-`, the rule is XOR.
    diagonal: u32,
    pluses: u32,
    minuses: u32,
}

impl Triangle {
    /// The triangles made by adding `+`, and by adding `-`, to the first row.
    fn children(self) -> [Triangle; 2] {
        let width = self.width + 1;
        let cells = u32::MAX >> (32 - width);
        // Each new cell is the one above it XOR an old one: a running XOR of the old diagonal.
        let under_plus = running_xor(self.diagonal << 1) & cells;
        let ones = under_plus.count_ones();
        let child = |diagonal, new_minuses| Triangle {
            width,
            diagonal,
            pluses: self.pluses + width - new_minuses,
            minuses: self.minuses + new_minuses,
        };
        // A `-` on top flips the whole diagonal.
        [child(under_plus, ones), child(under_plus ^ cells, width - ones)]
    }
}

/// Bit i of the result is the XOR of bits 0 to i.
fn running_xor(mut bits: u32) -> u32 {
    for shift in [1, 2, 4, 8, 16] {
        bits ^= bits << shift;
    }
    bits
}

/// Counts the balanced triangles that grow from `triangle`.
fn search(triangle: Triangle, n: u32, half: u32) -> u64 {
    let mut balanced = 0;
    for child in triangle.children() {
        let pruned = child.pluses.max(child.minuses) > half;
        if child.width == n {
            // In a full triangle, neither sign above half means both at half.
            balanced += !pruned as u64;
        } else if !pruned {
            balanced += search(child, n, half);
        }
    }
    balanced
}

fn count_balanced(n: u32) -> u64 {
    let cells = n * (n + 1) / 2;
    if cells % 2 == 1 {
        return 0;
    }
    search(Triangle::default(), n, cells / 2)
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let mut known = HashMap::new();
    while input.has_more() {
        let n: u32 = input.number(0..=32)?;
        if n == 0 {
            break;
        }
        writeln!(out, "{}", known.entry(n).or_insert_with(|| count_balanced(n)))?;
        out.flush()?;
    }
    Ok(())
}

fn main() {
    serve_with_options(solve)
}

// ---- Tracing ----

const HELP: &str = "\
usage: sign_triangle [--trace] < INPUT

  --trace   draw the search on stderr, for n up to 7

For n above 32, run sign_triangle_fast.";

fn solve_and_trace(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let mut known = HashMap::new();
    while input.has_more() {
        let n = match input.number(0..=32)? {
            0 => break,
            n => n,
        };
        if !known.contains_key(&n) {
            draw_search(n);
        }
        writeln!(out, "{}", known.entry(n).or_insert_with(|| count_balanced(n)))?;
        out.flush()?;
    }
    Ok(())
}

fn draw_search(n: u32) {
    const LARGEST_DRAWN: u32 = 7;
    let cells = n * (n + 1) / 2;
    if n > LARGEST_DRAWN {
        note(format!("n = {}: too long to trace; try n up to {}", n, LARGEST_DRAWN));
    } else if cells % 2 == 1 {
        note(format!("n = {}: the total, {}, is odd: no search", n, cells));
    } else {
        note(format!("n = {}: each sign may fill {} of the {} cells", n, cells / 2, cells));
        draw_children(Triangle::default(), &[], n, cells / 2);
    }
}

/// One line a node, and the whole of each balanced triangle. `above` holds the diagonals so far.
fn draw_children(triangle: Triangle, above: &[u32], n: u32, half: u32) {
    let margin = 3 * n as usize;
    for child in triangle.children() {
        let diagonals = [above, &[child.diagonal]].concat();
        let node = "| ".repeat(above.len()) + &draw_row(&diagonals, 0).replace(' ', "");
        let line = format!("{:margin$}{:2}+ {:2}-", node, child.pluses, child.minuses);
        if child.pluses > half || child.minuses > half {
            note(line + "  pruned");
        } else if child.width == n {
            note(line + "  balanced");
            for row in 0..diagonals.len() {
                note(" ".repeat(margin + 9 + row) + &draw_row(&diagonals, row));
            }
        } else {
            note(line);
            draw_children(child, &diagonals, n, half);
        }
    }
}

fn draw_row(diagonals: &[u32], row: usize) -> String {
    let sign = |diagonal: &u32| if (diagonal >> row) & 1 == 1 { "-" } else { "+" };
    diagonals[row..].iter().map(sign).collect::<Vec<_>>().join(" ")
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

    fn minuses_row_by_row(mut row: Vec<u32>) -> u32 {
        let mut minuses = 0;
        while !row.is_empty() {
            minuses += row.iter().sum::<u32>();
            row = row.windows(2).map(|pair| (pair[0] != pair[1]) as u32).collect();
        }
        minuses
    }

    #[test]
    fn diagonals_agree_with_rows_at_full_width() {
        for seed in 0..500u32 {
            let row: Vec<_> = (0..32).map(|i| (seed.wrapping_mul(0x9e37_79b9) >> i) & 1).collect();
            let grow = |triangle: Triangle, &sign: &u32| triangle.children()[sign as usize];
            let triangle = row.iter().fold(Triangle::default(), grow);
            assert_eq!(triangle.minuses, minuses_row_by_row(row));
            assert_eq!(triangle.pluses + triangle.minuses, 32 * 33 / 2);
        }
    }

    #[test]
    fn matches_the_published_counts() {
        let counts: Vec<_> = (1..=12).map(count_balanced).collect();
        assert_eq!(counts, [0, 0, 4, 6, 0, 0, 12, 40, 0, 0, 171, 410]);
    }
}
