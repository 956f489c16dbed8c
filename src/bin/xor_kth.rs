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
        picks &= picks - 1; // clears the lowest 1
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
    let span_size: u64 = 1 << ascending.len();
    if last > span_size {
        return Err(input.error(format!("R is past the last value, at {}", span_size)));
    }

    let mut value = xor_of(&ascending, first - 1);
    for index in first..last {
        write!(out, "{} ", value)?;
        // From one index to the next, only the numbers whose bits change come or go.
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
