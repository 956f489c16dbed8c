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
    while input.has_more()? {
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
usage: sign_triangle [--trace] < INPUT

  --trace   draw the search on stderr, for n up to 7

For n above 32, run sign_triangle_fast.";

fn solve_and_trace(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let mut known = HashMap::new();
    while input.has_more()? {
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
        eprintln!("n = {}: too long to trace; try n up to {}", n, LARGEST_DRAWN);
    } else if cells % 2 == 1 {
        eprintln!("n = {}: the total, {}, is odd: no search", n, cells);
    } else {
        eprintln!("n = {}: each sign may fill {} of the {} cells", n, cells / 2, cells);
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
            eprintln!("{}  pruned", line);
        } else if child.width == n {
            eprintln!("{}  balanced", line);
            for row in 0..diagonals.len() {
                eprintln!("{}{}", " ".repeat(margin + 9 + row), draw_row(&diagonals, row));
            }
        } else {
            eprintln!("{}", line);
            draw_children(child, &diagonals, n, half);
        }
    }
}

fn draw_row(diagonals: &[u32], row: usize) -> String {
    let sign = |diagonal: &u32| if (diagonal >> row) & 1 == 1 { "-" } else { "+" };
    diagonals[row..].iter().map(sign).collect::<Vec<_>>().join(" ")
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
