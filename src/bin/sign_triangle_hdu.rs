//! The sign triangle (符号三角形), in the format of HDU 2510 and OpenJudge 2990.
//!
//! Below two equal signs stands `+`, below two different ones `-`. Count the first rows of n
//! signs whose triangle holds as many `+` as `-`.
//!
//! Input: values of n (1 to 24), until a 0 or the end of the input.
//! Output: `n count` for each.
//!
//! Idea: grow the first row one sign at a time. The nodes at depth n of that search are exactly
//! the triangles of width n, so one walk to depth 24 meets every triangle that any query can ask
//! about. Tally the balanced ones by depth, then answer from the tally.
//!
//! Complexity: O(2^24) once, O(1) a query.

use std::io::{self, Write};

const LARGEST_N: usize = 24;

/// Adds to `balanced[n]` the balanced triangles of width n that grow from this one.
/// `diagonal` is its right edge from the top (bit 0) down, with 1 for `-`;
/// `surplus` is its number of `-` less its number of `+`.
fn tally(width: usize, diagonal: u32, surplus: i32, balanced: &mut [u64]) {
    let width = width + 1;
    let cells = (1 << width) - 1;

    // Under a new `+`, cell i is the XOR of the old diagonal's first i cells.
    let mut under_plus = diagonal << 1;
    for shift in [1, 2, 4, 8, 16] {
        under_plus ^= under_plus << shift;
    }
    under_plus &= cells;
    let gain = 2 * under_plus.count_ones() as i32 - width as i32;

    // Under a new `-` every one of those cells is flipped.
    for (diagonal, surplus) in [(under_plus, surplus + gain), (under_plus ^ cells, surplus - gain)]
    {
        balanced[width] += (surplus == 0) as u64;
        if width + 1 < balanced.len() {
            tally(width, diagonal, surplus, balanced);
        }
    }
}

/// The count for every width up to `largest_n`, indexed by width.
fn balanced_counts(largest_n: usize) -> Vec<u64> {
    let mut balanced = vec![0; largest_n + 1];
    tally(0, 0, 0, &mut balanced);
    balanced
}

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let balanced = balanced_counts(LARGEST_N);
    while input.has_token()? {
        match input.number("n (1 to 24, or 0 to stop)", 0..=LARGEST_N as u64)? {
            0 => break,
            n => writeln!(out, "{} {}", n, balanced[n as usize])?,
        }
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
    fn matches_the_published_counts() {
        assert_eq!(balanced_counts(12)[1..], [0, 0, 4, 6, 0, 0, 12, 40, 0, 0, 171, 410]);
    }

    #[test]
    fn a_deeper_search_changes_no_earlier_count() {
        let deepest = balanced_counts(16);
        for n in 1..16 {
            assert_eq!(balanced_counts(n), deepest[..=n]);
        }
    }
}
