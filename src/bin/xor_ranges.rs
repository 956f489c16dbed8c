//! Ivan and Burgers, in the format of Codeforces 1100F.
//! <https://codeforces.com/problemset/problem/1100/F>
//!
//! For each of many ranges of a list, find the greatest XOR of any of its numbers.
//!
//! Input: n (1 to 500,000), n numbers (0 to 10^6), q (1 to 500,000), then q pairs `l r`, from 1.
//! Output: the greatest XOR for each pair.
//!
//! Idea: add the numbers to a basis from left to right, and note in each entry the earliest place
//! that went into it. Where two compete for a pivot, keep the later one. The entries from place l
//! on then span exactly the numbers from l on. Answer each query when its r has been added.
//!
//! Complexity: O((n + q) · BITS + q log q) time, O(n + q) memory.

use std::io::{self, Write};
use std::mem::swap;

const BITS: usize = 20;

/// An XOR of numbers that all stand at `place` or later. Place 0 marks an empty entry.
#[derive(Clone, Copy, Default)]
struct Entry {
    number: u32,
    place: u32,
}

/// Entry i has the highest bit i.
type Basis = [Entry; BITS];

fn insert(basis: &mut Basis, mut new: Entry) {
    for bit in (0..BITS).rev() {
        if (new.number >> bit) & 1 == 1 {
            // The later of the two stays. Their XOR goes on, with the earlier place.
            if new.place > basis[bit].place {
                swap(&mut new, &mut basis[bit]);
            }
            new.number ^= basis[bit].number;
            if new.place == 0 {
                return; // the entry was empty
            }
        }
    }
}

fn greatest_xor(basis: &Basis, left: u32) -> u32 {
    let mut best = 0;
    for entry in basis.iter().rev() {
        if entry.place >= left {
            best = best.max(best ^ entry.number);
        }
    }
    best
}

struct Query {
    index: usize,
    left: u32,
    right: u32,
}

fn answers(numbers: &[u32], mut queries: Vec<Query>) -> Vec<u32> {
    queries.sort_unstable_by_key(|query| query.right);
    let mut answers = vec![0; queries.len()];
    let mut basis = Basis::default();
    let mut place = 0;
    for query in queries {
        while place < query.right {
            place += 1;
            insert(&mut basis, Entry { number: numbers[place as usize - 1], place });
        }
        answers[query.index] = greatest_xor(&basis, query.left);
    }
    answers
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let n: u32 = input.number(1..=500_000)?;
    let mut numbers: Vec<u32> = Vec::new();
    for _ in 0..n {
        numbers.push(input.number(0..=1_000_000)?);
    }
    let q: usize = input.number(1..=500_000)?;
    let mut queries = Vec::new();
    for index in 0..q {
        let left = input.number(1..=n)?;
        let right = input.number(left..=n)?;
        queries.push(Query { index, left, right });
    }

    for answer in answers(&numbers, queries) {
        writeln!(out, "{}", answer)?;
    }
    Ok(())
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
    fn every_range_agrees_with_trying_every_subset() {
        let mut state = 1;
        for round in 0..300 {
            let number = |_| (random(&mut state) as u32 % 16) << (round % 17);
            let numbers: Vec<u32> = (0..9).map(number).collect();
            let ranges: Vec<_> = (1..=9).flat_map(|l| (l..=9).map(move |r| (l, r))).collect();
            let query = |(index, &(left, right))| Query { index, left, right };
            let queries = ranges.iter().enumerate().map(query).collect();
            for (&(left, right), answer) in ranges.iter().zip(answers(&numbers, queries)) {
                let mut span = vec![0];
                for number in &numbers[left as usize - 1..right as usize] {
                    span.extend(span.clone().iter().map(|xor| xor ^ number));
                }
                assert_eq!(span.into_iter().max(), Some(answer));
            }
        }
    }
}
