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
