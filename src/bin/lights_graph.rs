//! Lights, in the format of Luogu P2962 (USACO, November 2009).
//! <https://www.luogu.com.cn/problem/P2962>
//!
//! Lights are joined by wires, and all start off. A light's switch toggles it and its neighbours.
//! Turn all of them on with the fewest switches.
//!
//! Input: N (1 to 35) and M (up to 595), then M pairs of different lights, numbered from 1.
//! Output: the fewest switches.
//!
//! Idea: meet in the middle. Split the switches into two halves, and list what each subset of a
//! half toggles. A subset of the second half needs exactly one effect from the first half: the
//! lights that it leaves off. A hash map gives the fewest switches that have that effect.
//!
//! Complexity: O(2^(N/2)) time and memory.

use std::collections::HashMap;
use std::io::{self, Write};

/// Bit i stands for light i + 1.
type Lights = u64;

/// For each subset of the switches: the lights that it toggles, and its size.
fn subsets(switches: &[Lights]) -> Vec<(Lights, u32)> {
    let mut subsets = vec![(0, 0)];
    for switch in switches {
        // Each subset so far, with this switch added.
        for i in 0..subsets.len() {
            let (toggled, size) = subsets[i];
            subsets.push((toggled ^ switch, size + 1));
        }
    }
    subsets
}

fn fewest_switches(switches: &[Lights]) -> u32 {
    let (first_half, second_half) = switches.split_at(switches.len() / 2);
    let mut fewest_for = HashMap::new();
    for (toggled, size) in subsets(first_half) {
        let fewest = fewest_for.entry(toggled).or_insert(size);
        *fewest = size.min(*fewest);
    }
    let all_on: Lights = (1 << switches.len()) - 1;
    let mut best = u32::MAX;
    for (toggled, size) in subsets(second_half) {
        if let Some(rest) = fewest_for.get(&(all_on ^ toggled)) {
            best = best.min(size + rest);
        }
    }
    best // every graph has a way, by Sutner's theorem
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let lights: usize = input.number(1..=35)?;
    let wires: usize = input.number(0..=595)?;
    let mut switches: Vec<Lights> = (0..lights).map(|light| 1 << light).collect();
    for _ in 0..wires {
        let a: usize = input.number(1..=lights)?;
        let b: usize = input.number(1..=lights)?;
        if a == b {
            return Err(input.error("a wire must join two different lights"));
        }
        switches[a - 1] |= 1 << (b - 1);
        switches[b - 1] |= 1 << (a - 1);
    }
    writeln!(out, "{}", fewest_switches(&switches))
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
    fn random_graphs_agree_with_trying_every_set() {
        let mut state = 1;
        for lights in (1..=10).cycle().take(300) {
            let mut switches: Vec<Lights> = (0..lights).map(|light| 1 << light).collect();
            for _ in 0..random(&mut state) % 30 {
                let (a, b) = (random(&mut state) % lights, random(&mut state) % lights);
                switches[a as usize] |= 1 << b;
                switches[b as usize] |= 1 << a;
            }
            let toggled = |set: &u64| {
                let chosen = (0..lights).filter(|switch| (set >> switch) & 1 == 1);
                chosen.fold(0, |toggled, switch| toggled ^ switches[switch as usize])
            };
            let ways = (0..1 << lights).filter(|set| toggled(set) == (1 << lights) - 1);
            assert_eq!(Some(fewest_switches(&switches)), ways.map(u64::count_ones).min());
        }
    }
}
