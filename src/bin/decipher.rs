//! Decypher the String, in the format of Codeforces 1117E. Interactive.
//! <https://codeforces.com/problemset/problem/1117/E>
//!
//! A hidden shuffle of places has turned a string s into t. Find s.
//!
//! Read t (1 to 10,000 letters a to z). At most three times, print `? q` with a q of the same
//! length, and read q after the same shuffle. Then print `! s`.
//!
//! Idea: write the number of each place in base 26, with letters for digits. Each question holds
//! one digit of every number. The shuffle moves all digits of a number to the same place, so the
//! replies spell where each letter of t came from. Three digits number 26^3 = 17,576 places.
//!
//! Complexity: O(n) time and memory for each question.

use std::io::{self, Write};

const BASE: usize = 26;

/// At each place, that digit of the place's number which is worth `weight`.
fn question(length: usize, weight: usize) -> String {
    (0..length).map(|place| (b'a' + (place / weight % BASE) as u8) as char).collect()
}

/// Adds the digits of a reply to the numbers of the places from which the letters came.
fn add_digits(origins: &mut [usize], reply: &str, weight: usize) {
    for (origin, letter) in origins.iter_mut().zip(reply.bytes()) {
        *origin += (letter - b'a') as usize * weight;
    }
}

fn unshuffled(shuffled: &str, origins: &[usize]) -> String {
    let mut letters = vec![' '; shuffled.len()];
    for (i, letter) in shuffled.chars().enumerate() {
        letters[origins[i]] = letter;
    }
    letters.into_iter().collect()
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let shuffled = read_letters(input, 1, 10_000)?;
    let length = shuffled.len();
    let mut origins = vec![0; length];
    let mut weight = 1;
    while weight < length {
        writeln!(out, "? {}", question(length, weight))?;
        // The judge replies only when it has seen the question.
        out.flush()?;
        add_digits(&mut origins, &read_letters(input, length, length)?, weight);
        weight *= BASE;
    }
    if !is_shuffle(&origins) {
        return Err(input.error("no shuffle of the places gives these replies"));
    }
    writeln!(out, "! {}", unshuffled(&shuffled, &origins))
}

fn main() {
    serve(solve)
}

// ---- Refusing what no judge would send ----

fn read_letters(input: &mut Reader, fewest: usize, most: usize) -> io::Result<String> {
    let count = if fewest == most { most.to_string() } else { format!("{} to {}", fewest, most) };
    input.word(format!("{} letters from a to z", count), |word| {
        let is_letters = word.bytes().all(|letter| letter.is_ascii_lowercase());
        (is_letters && (fewest..=most).contains(&word.len())).then(|| word.to_string())
    })
}

fn is_shuffle(origins: &[usize]) -> bool {
    let mut is_origin = vec![false; origins.len()];
    for &origin in origins.iter().filter(|&&origin| origin < origins.len()) {
        is_origin[origin] = true;
    }
    !is_origin.contains(&false)
}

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

    #[test]
    fn three_replies_undo_a_rotation_of_any_length() {
        for length in [1, 2, 26, 27, 676, 677, 10_000] {
            let rotated = |text: &str| format!("{}{}", &text[1..], &text[..1]);
            let original = question(length, 7);
            let mut origins = vec![0; length];
            for weight in [1, BASE, BASE * BASE] {
                add_digits(&mut origins, &rotated(&question(length, weight)), weight);
            }
            assert_eq!(unshuffled(&rotated(&original), &origins), original);
        }
    }
}
