//! The XOR basis, in the format of Luogu P3812.
//! <https://www.luogu.com.cn/problem/P3812>
//!
//! Choose any of some numbers, so that their XOR is the greatest.
//!
//! Input: n (1 to 50), then n numbers (0 to 2^50 - 1).
//! Output: the greatest XOR.
//!
//! Idea: replacing a number by its XOR with another changes nothing in their *span*, the set of
//! all XORs that they can make. So we can turn them into a *basis*, in which no two numbers have
//! the same highest bit. Then go from the highest bit down, and greedily make each bit 1: no later
//! number of the basis can change it again.
//!
//! Complexity: O(n · 50) time, and 50 words of memory.

use std::io::{self, Write};

const BITS: usize = 50;

/// Entry i is a number whose highest bit is i, or 0 if there is none.
type Basis = [u64; BITS];

/// Adds a number to the span. If it is there already, it is reduced to 0, and nothing changes.
fn insert(basis: &mut Basis, mut number: u64) {
    for bit in (0..BITS).rev() {
        if (number >> bit) & 1 == 1 {
            if basis[bit] == 0 {
                basis[bit] = number;
                return;
            }
            number ^= basis[bit];
        }
    }
}

fn greatest_xor(basis: &Basis) -> u64 {
    let mut best = 0;
    for number in basis.iter().rev() {
        best = best.max(best ^ number);
    }
    best
}

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let mut basis = [0; BITS];
    for _ in 0..input.number("n (1 to 50)", 1..=50)? {
        insert(&mut basis, input.number("a number (0 to 2^50 - 1)", 0..=(1 << BITS) - 1)?);
    }
    writeln!(out, "{}", greatest_xor(&basis))
}

fn main() {
    serve(run, None)
}

// ---- Reader: the same in every solution; edit it in scripts/template/solution.rs ----

use reader::*;

/// Reads the input word by word. A bad word is an error that names its line.
pub mod reader {
    use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Result, Stdout, Write};
    use std::ops::RangeInclusive;
    use std::str::FromStr;

    const BUFFER_BYTES: usize = 1 << 16;
    const LONGEST_LINE: u64 = 64 << 20;

    pub struct Reader {
        source: io::Take<BufReader<io::Stdin>>,
        /// One line. A file in UTF-16, or with only CR for line ends, is held whole.
        text: String,
        /// How many bytes of `text` are used up.
        at: usize,
        /// The number of the line on which `text` starts.
        line: usize,
    }

    impl Reader {
        /// The next word as a number in the range. `what` describes a good one, for the error.
        pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T>
        where
            T: FromStr + PartialOrd,
        {
            self.take(what, |word| word.parse().ok().filter(|value| range.contains(value)))
        }

        /// What `parse` makes of the next word.
        #[inline(always)]
        pub fn take<T>(&mut self, what: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
            let rest = self.peek()?;
            let length = rest.find(blank).unwrap_or(rest.len());
            let word = &self.text[self.at..self.at + length];
            self.at += length;
            match parse(word) {
                Some(value) if !word.is_empty() => Ok(value),
                _ => Err(self.error(&format!("expected {}, found {}", what, describe(word)))),
            }
        }

        /// The text from the next word to at least the end of its line; empty if none is left.
        #[inline(always)]
        pub fn peek(&mut self) -> Result<&str> {
            loop {
                match self.text[self.at..].chars().next() {
                    Some(c) if blank(c) => self.at += c.len_utf8(),
                    Some(_) => break,
                    None => {
                        self.read_line()?;
                        if self.text.is_empty() {
                            break;
                        }
                    }
                }
            }
            Ok(&self.text[self.at..])
        }

        /// An error that names the current line.
        pub fn error(&self, message: &str) -> io::Error {
            let used = self.text[..self.at].replace("\r\n", "\n");
            let line = self.line + used.matches(['\r', '\n']).count();
            io::Error::new(ErrorKind::Other, format!("line {}: {}", line, message))
        }

        fn read_line(&mut self) -> Result<()> {
            if self.text.ends_with('\n') {
                self.line += 1;
            }
            self.at = 0;
            // The old line's memory serves the new one.
            let mut bytes = std::mem::take(&mut self.text).into_bytes();
            bytes.clear();
            self.source.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
            if bytes.len() as u64 == LONGEST_LINE {
                return Err(self.error("the line is longer than 64 MB"));
            }
            if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = bytes[..] {
                self.source.read_to_end(&mut bytes)?;
                self.text = decode_utf16(&bytes);
            } else {
                self.text = decode_utf8(bytes);
            }
            Ok(())
        }
    }

    /// PowerShell writes UTF-16. The first two bytes tell in which order the bytes come.
    fn decode_utf16(bytes: &[u8]) -> String {
        let mut units = Vec::new();
        for pair in bytes.chunks_exact(2) {
            if bytes[0] == 0xff {
                units.push(u16::from_le_bytes([pair[0], pair[1]]));
            } else {
                units.push(u16::from_be_bytes([pair[0], pair[1]]));
            }
        }
        String::from_utf16_lossy(&units)
    }

    /// What is not UTF-8 becomes the character U+FFFD.
    fn decode_utf8(bytes: Vec<u8>) -> String {
        match String::from_utf8(bytes) {
            Ok(text) => text,
            Err(error) => String::from_utf8_lossy(error.as_bytes()).into_owned(),
        }
    }

    fn describe(word: &str) -> String {
        if word.is_empty() {
            "the end of the input".to_string()
        } else if word.contains(['\0', '\u{fffd}']) {
            "other text; save it as UTF-8".to_string()
        } else {
            let start: String = word.chars().take(24).collect();
            format!("{:?}", start)
        }
    }

    /// Any white space, a control character such as Ctrl-Z, or a byte-order mark.
    pub fn blank(c: char) -> bool {
        matches!(c, '\u{1}'..=' ' | '\u{feff}') || (!c.is_ascii() && c.is_whitespace())
    }

    /// Like `eprintln!`, which would panic if stderr were closed.
    pub fn note(text: &str) {
        let _ = writeln!(io::stderr(), "{}", text);
    }

    /// Calls `run` on the standard input and output. A program that has options has a `help` text.
    pub fn serve(run: fn(&mut Reader, &mut BufWriter<Stdout>) -> Result<()>, help: Option<&str>) {
        if help.is_none() && std::env::args_os().len() > 1 {
            note("warning: this program has no options, and ignores its arguments");
        }
        let source = BufReader::with_capacity(BUFFER_BYTES, io::stdin()).take(u64::MAX);
        let mut input = Reader { source, text: String::new(), at: 0, line: 1 };
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout());

        let solved = run(&mut input, &mut out);
        let flushed = out.flush();
        if let Err(error) = solved.and(flushed).and_then(|()| warn_of_leftovers(&mut input)) {
            if error.kind() != ErrorKind::BrokenPipe {
                note(&format!("error: {}", error));
                std::process::exit(2);
            }
        }
    }

    /// Looks only at what has arrived, since the writer may never close the input.
    fn warn_of_leftovers(input: &mut Reader) -> Result<()> {
        let arrived = input.source.get_ref().buffer().len();
        input.source.set_limit(arrived as u64);
        if !input.peek()?.is_empty() {
            note(&format!("warning: {}", input.error("text follows the last case")));
        }
        Ok(())
    }
}

// ---- End of the reader ----

#[cfg(test)]
mod tests {
    use super::*;

    fn random(state: &mut u64) -> u64 {
        *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        *state >> 32
    }

    #[test]
    fn the_basis_has_the_size_and_the_greatest_xor_of_the_span() {
        let mut state = 1;
        for round in 0..500 {
            let (mut basis, mut span) = ([0; BITS], vec![0]);
            for _ in 0..round % 9 {
                let number = (random(&mut state) % 64) << (round % 45);
                insert(&mut basis, number);
                span.extend(span.clone().iter().map(|xor| xor ^ number));
            }
            span.sort_unstable();
            span.dedup();
            assert_eq!(span.len(), 1 << basis.iter().filter(|&&number| number != 0).count());
            assert_eq!(Some(&greatest_xor(&basis)), span.last());
        }
    }
}
