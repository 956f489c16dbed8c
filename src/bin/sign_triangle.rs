//! The sign triangle (符号三角形).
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

use std::io::{self, Write};

const LARGEST_N: usize = 32;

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
fn running_xor(bits: u32) -> u32 {
    [1, 2, 4, 8, 16].iter().fold(bits, |bits, shift| bits ^ (bits << shift))
}

/// Counts the balanced triangles that grow from `triangle`.
/// `watch` sees each child, and whether it is pruned.
fn search(triangle: Triangle, n: u32, half: u32, watch: &mut impl FnMut(Triangle, bool)) -> u64 {
    let mut balanced = 0;
    for child in triangle.children() {
        let pruned = child.pluses > half || child.minuses > half;
        watch(child, pruned);
        if child.width == n {
            // In a full triangle, neither sign above half means both at half.
            balanced += !pruned as u64;
        } else if !pruned {
            balanced += search(child, n, half, watch);
        }
    }
    balanced
}

fn count_balanced(n: u32, watch: &mut impl FnMut(Triangle, bool)) -> u64 {
    let cells = n * (n + 1) / 2;
    if cells % 2 == 1 {
        return 0;
    }
    search(Triangle::default(), n, cells / 2, watch)
}

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let tracing = wants_trace()?;
    let mut known = [None; LARGEST_N + 1];
    while input.has_token()? {
        let what = "n (1 to 32, or 0 to stop; sign_triangle_fast goes further)";
        let n = input.number(what, 0..=LARGEST_N as u64)? as u32;
        if n == 0 {
            break;
        }
        let count = known[n as usize].get_or_insert_with(|| match tracing {
            true => trace(n),
            false => count_balanced(n, &mut |_, _| {}),
        });
        writeln!(out, "{}", count)?;
        out.flush()?;
    }
    Ok(())
}

// ---- Tracing ----

fn wants_trace() -> io::Result<bool> {
    let usage = "usage: sign_triangle [--trace] < INPUT";
    match std::env::args_os().skip(1).find(|option| option != "--trace") {
        Some(_) => Err(io::Error::new(io::ErrorKind::Other, usage)),
        None => Ok(std::env::args_os().len() > 1),
    }
}

/// Counts while drawing the search tree, one line a node.
fn trace(n: u32) -> u64 {
    const LARGEST_DRAWN: u32 = 7;
    if n > LARGEST_DRAWN {
        note(&format!("n = {}: too long to trace; try n up to {}", n, LARGEST_DRAWN));
        return count_balanced(n, &mut |_, _| {});
    }
    note(&match n * (n + 1) / 2 {
        cells if cells % 2 == 1 => format!("n = {}: the total, {}, is odd: no search", n, cells),
        cells => format!("n = {}: each sign may fill {} of the {} cells", n, cells / 2, cells),
    });
    let mut diagonals = Vec::new();
    count_balanced(n, &mut |triangle, pruned| {
        diagonals.truncate(triangle.width as usize - 1);
        diagonals.push(triangle.diagonal);
        let balanced = !pruned && triangle.width == n;
        let fate = if pruned { "pruned" } else { ["", "balanced"][balanced as usize] };
        let node = "| ".repeat(diagonals.len() - 1) + &draw_row(&diagonals, 0).replace(' ', "");
        let tally = format!("{:2}+ {:2}-", triangle.pluses, triangle.minuses);
        let margin = 3 * n as usize;
        note(format!("{:margin$}{}  {}", node, tally, fate).trim_end());
        for row in (0..diagonals.len()).filter(|_| balanced) {
            note(&format!("{:1$}{2}", "", margin + 9 + row, draw_row(&diagonals, row)));
        }
    })
}

fn draw_row(diagonals: &[u32], row: usize) -> String {
    let sign = |diagonal: &u32| if (diagonal >> row) & 1 == 1 { "-" } else { "+" };
    diagonals[row..].iter().map(sign).collect::<Vec<_>>().join(" ")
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
        let counts: Vec<_> = (1..=12).map(|n| count_balanced(n, &mut |_, _| {})).collect();
        assert_eq!(counts, [0, 0, 4, 6, 0, 0, 12, 40, 0, 0, 171, 410]);
    }
}
