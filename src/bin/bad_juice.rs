//! Bad Juice, in the format of AtCoder ABC337 E. Interactive.
//! <https://atcoder.jp/contests/abc337/tasks/abc337_e>
//!
//! One of N bottles is spoiled. Find it with as few friends as possible, who all drink at once.
//!
//! Read N (2 to 100). Print the number of friends M, then a line `K A1 … AK` for each: the
//! bottles that the friend drinks, ascending. Read M bits, where 1 means that the friend fell
//! ill. Print the spoiled bottle.
//!
//! Idea: M friends can fall ill in only 2^M ways, so 2^M must reach N. That is also enough:
//! number the bottles from 0, and let friend i drink those with bit i set. The friends who fall
//! ill then spell the spoiled bottle in binary.
//!
//! Complexity: O(N log N).

use std::io::{self, Write};

fn friends_needed(bottles: u64) -> u32 {
    bottles.next_power_of_two().trailing_zeros()
}

/// The bottles, numbered from 1, that a friend drinks.
fn servings(friend: u32, bottles: u64) -> Vec<u64> {
    (1..=bottles).filter(|bottle| ((bottle - 1) >> friend) & 1 == 1).collect()
}

fn spoiled(ill: &[bool]) -> u64 {
    1 + ill.iter().rev().fold(0, |number, &ill| 2 * number + ill as u64)
}

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let bottles = input.number("N (2 to 100)", 2..=100)?;
    let friends = friends_needed(bottles);
    writeln!(out, "{}", friends)?;
    for friend in 0..friends {
        let drinks: Vec<_> = servings(friend, bottles).iter().map(u64::to_string).collect();
        writeln!(out, "{} {}", drinks.len(), drinks.join(" "))?;
    }
    // The judge answers only when it has seen the plan.
    out.flush()?;

    let what = format!("a string of {} bits that one of the bottles explains", friends);
    let bottle = input.take(&what, |report| {
        let ill: Vec<bool> = report.chars().map(|bit| bit == '1').collect();
        let is_bits = ill.len() == friends as usize && report.chars().all(|bit| "01".contains(bit));
        is_bits.then(|| spoiled(&ill)).filter(|&bottle| bottle <= bottles)
    })?;
    writeln!(out, "{}", bottle)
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
    fn finds_every_bottle_with_the_fewest_friends() {
        for bottles in 2..=100 {
            let friends = friends_needed(bottles);
            assert!(1 << (friends - 1) < bottles);
            for bottle in 1..=bottles {
                let drank = |friend| servings(friend, bottles).contains(&bottle);
                assert_eq!(spoiled(&(0..friends).map(drank).collect::<Vec<_>>()), bottle);
            }
        }
    }
}
