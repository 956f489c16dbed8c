//! Partial Xor Enumeration, in the format of AtCoder ABC283 G.
//! <https://atcoder.jp/contests/abc283/tasks/abc283_g>
//!
//! List the XORs that some numbers can make, from the L-th smallest to the R-th. The first is 0.
//!
//! Input: `N L R` (N from 1 to 200,000, R - L up to 200,000), then N numbers below 2^60.
//! Output: those values, on one line.
//!
//! Idea: keep the basis *reduced*: the highest bit of each number, its *pivot*, is set in no other.
//! Two XORs then compare as the sets of pivots that they have. So the value at index k, from 0, is
//! the XOR of the numbers that the bits of k pick, with bit 0 for the smallest.
//!
//! Complexity: O(N · BITS + R - L) time, and BITS words of memory.

use std::io::{self, Write};

const BITS: usize = 60;

struct Basis {
    /// Entry i is the number whose pivot is bit i, or 0 if there is none.
    numbers: [u64; BITS],
    pivots: u64,
}

/// The XOR of the numbers whose places are the bits of `picks`.
fn xor_of(numbers: &[u64], mut picks: u64) -> u64 {
    let mut xor = 0;
    while picks != 0 {
        xor ^= numbers[picks.trailing_zeros() as usize];
        picks &= picks - 1;
    }
    xor
}

fn insert(basis: &mut Basis, number: u64) {
    if basis.pivots.count_ones() as usize == BITS {
        return; // the span holds every number
    }
    // Clearing one pivot changes no other, so the number shows at once what must be added.
    let rest = number ^ xor_of(&basis.numbers, number & basis.pivots);
    if rest != 0 {
        let pivot = 63 - rest.leading_zeros() as usize;
        for other in basis.numbers.iter_mut().filter(|other| (**other >> pivot) & 1 == 1) {
            *other ^= rest;
        }
        basis.numbers[pivot] = rest;
        basis.pivots |= 1 << pivot;
    }
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let n: usize = input.number(1..=200_000)?;
    let first: u64 = input.number(1..=1 << BITS)?;
    let last: u64 = input.number(first..=first + 200_000)?;
    let mut basis = Basis { numbers: [0; BITS], pivots: 0 };
    for _ in 0..n {
        insert(&mut basis, input.number(0..=(1 << BITS) - 1)?);
    }
    let ascending: Vec<u64> = basis.numbers.iter().copied().filter(|&number| number != 0).collect();
    if last > 1 << ascending.len() {
        return Err(
            input.error(format!("R is past the last value, at {}", 1u64 << ascending.len()))
        );
    }

    let mut value = xor_of(&ascending, first - 1);
    for index in first..last {
        write!(out, "{} ", value)?;
        // Counting up changes two bits on average.
        value ^= xor_of(&ascending, (index - 1) ^ index);
    }
    writeln!(out, "{}", value)
}

fn main() {
    serve(solve)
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

    fn random(state: &mut u64) -> u64 {
        *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        *state >> 32
    }

    #[test]
    fn counting_lists_the_span_in_order() {
        let mut state = 1;
        for round in 0..500 {
            let (mut basis, mut span) = (Basis { numbers: [0; BITS], pivots: 0 }, vec![0]);
            for _ in 0..round % 9 {
                let number = (random(&mut state) % 128) << (round % 54);
                insert(&mut basis, number);
                span.extend(span.clone().iter().map(|xor| xor ^ number));
            }
            span.sort_unstable();
            span.dedup();
            let ascending: Vec<u64> = basis.numbers.iter().copied().filter(|&n| n != 0).collect();
            let listed = (0..1 << ascending.len()).map(|index| xor_of(&ascending, index));
            assert_eq!(listed.collect::<Vec<_>>(), span);
        }
    }
}
