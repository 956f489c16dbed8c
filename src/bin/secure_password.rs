//! Secure Password, in the format of Codeforces 1365G. Interactive.
//! <https://codeforces.com/problemset/problem/1365/G>
//!
//! There are n hidden numbers. For each place, find the OR of the numbers at all other places.
//!
//! Read n (2 to 1,000). At most 13 times, print `? c i1 … ic` with c distinct places, and read the
//! OR of their numbers, which is below 2^63. Then print `!` and the n answers.
//!
//! Idea: give each place a label, whose bits are the questions that it takes part in. The questions
//! without a place cover all the others, if no other label lies within its own. Labels with equally
//! many ones never do, and 13 bits give C(13, 6) = 1,716 of them (Sperner's theorem).
//!
//! Complexity: O(n log n).

use std::io::{self, Write};

/// The fewest questions that are enough, and a label for each place.
fn plan(places: usize) -> (u32, Vec<u32>) {
    let mut questions = 2;
    loop {
        let half_ones = (0..1u32 << questions).filter(|label| label.count_ones() == questions / 2);
        let labels: Vec<u32> = half_ones.take(places).collect();
        if labels.len() == places {
            return (questions, labels);
        }
        questions += 1;
    }
}

fn takes_part(label: u32, question: u32) -> bool {
    (label >> question) & 1 == 1
}

fn or_of_the_others(label: u32, replies: &[u64]) -> u64 {
    let mut or = 0;
    for (question, reply) in (0..).zip(replies) {
        if !takes_part(label, question) {
            or |= reply;
        }
    }
    or
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let n: usize = input.number(2..=1000)?;
    let (questions, labels) = plan(n);
    let mut replies: Vec<u64> = Vec::new();
    for question in 0..questions {
        let places = (1..=n).filter(|place| takes_part(labels[place - 1], question));
        write!(out, "? {}", places.clone().count())?;
        for place in places {
            write!(out, " {}", place)?;
        }
        writeln!(out)?;
        // The judge replies only when it has seen the question.
        out.flush()?;
        replies.push(input.number(0..=(1 << 63) - 1)?);
    }
    write!(out, "!")?;
    for label in labels {
        write!(out, " {}", or_of_the_others(label, &replies))?;
    }
    writeln!(out)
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

    #[test]
    fn a_lone_number_reaches_every_place_but_its_own() {
        for n in [2, 3, 4, 6, 7, 10, 11, 20, 21, 924, 925, 1000] {
            let (questions, labels) = plan(n);
            assert!(questions <= 13);
            // No question may be empty.
            assert_eq!(labels.iter().fold(0, |or, label| or | label), (1 << questions) - 1);
            for &lone in &labels {
                let replies: Vec<u64> =
                    (0..questions).map(|q| takes_part(lone, q).into()).collect();
                for &label in &labels {
                    assert_eq!(or_of_the_others(label, &replies), u64::from(label != lone));
                }
            }
        }
    }
}
