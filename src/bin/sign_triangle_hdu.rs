//! The sign triangle (符号三角形), in the format of HDU 2510 and OpenJudge 2990.
//! <https://acm.hdu.edu.cn/showproblem.php?pid=2510>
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
    while !input.peek()?.is_empty() {
        match input.number("n (1 to 24, or 0 to stop)", 0..=LARGEST_N)? {
            0 => break,
            n => writeln!(out, "{} {}", n, balanced[n])?,
        }
    }
    Ok(())
}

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
