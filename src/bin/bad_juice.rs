//! Bad Juice, in the format of AtCoder ABC337 E. Interactive.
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

    let report = input.next_token()?;
    if report.len() != friends as usize || !report.iter().all(|bit| b"01".contains(bit)) {
        return Err(input.expected(&format!("a string of {} bits", friends)));
    }
    let bottle = spoiled(&report.iter().map(|&bit| bit == b'1').collect::<Vec<_>>());
    if bottle > bottles {
        return Err(input.expected("a report that one of the bottles explains"));
    }
    writeln!(out, "{}", bottle)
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
