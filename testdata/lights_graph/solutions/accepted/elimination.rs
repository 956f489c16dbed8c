//! Eliminate first, and then search whichever is smaller: the ways, or the effects.

use std::io::{self, Write};

/// A set of lights, or a set of pivot switches.
type Set = u64;

/// The *pivot switches* are those whose effect no earlier switches can make. Gives their number,
/// the pivot switches that turn all lights on, and those that do what each other switch does.
fn eliminate(switches: &[Set]) -> (usize, Set, Vec<Set>) {
    // An effect, and the pivot switches that make it.
    let mut basis: Vec<(Set, Set)> = Vec::new();
    let reduce = |basis: &[(Set, Set)], mut effect: Set| {
        let mut used = 0;
        for &(its_effect, its_switches) in basis {
            if effect ^ its_effect < effect {
                effect ^= its_effect;
                used ^= its_switches;
            }
        }
        (effect, used)
    };
    let mut spare = Vec::new();
    for &switch in switches {
        match reduce(&basis, switch) {
            (0, used) => spare.push(used),
            (rest, used) => basis.push((rest, used | (1 << basis.len()))),
        }
    }
    let (_, all_on) = reduce(&basis, (1 << switches.len()) - 1);
    (basis.len(), all_on, spare)
}

/// Tries each set of spare switches. The pivot switches do the rest.
fn by_ways(wanted: Set, spare: &[Set]) -> u32 {
    match spare.split_first() {
        None => wanted.count_ones(),
        Some((switch, others)) => by_ways(wanted, others).min(1 + by_ways(wanted ^ switch, others)),
    }
}

/// Keeps the fewest switches for every effect, and allows one more spare switch at a time.
fn by_effects(rank: usize, wanted: Set, spare: &[Set]) -> u32 {
    let mut fewest: Vec<u8> = (0..1 << rank).map(|set: Set| set.count_ones() as u8).collect();
    for &switch in spare {
        for effect in 0..fewest.len() {
            fewest[effect] = fewest[effect].min(fewest[effect ^ switch as usize] + 1);
        }
    }
    fewest[wanted as usize].into()
}

fn fewest_switches(switches: &[Set]) -> u32 {
    let (rank, all_on, spare) = eliminate(switches);
    if (spare.len() + 1) << rank < 1 << spare.len() {
        by_effects(rank, all_on, &spare)
    } else {
        by_ways(all_on, &spare)
    }
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let lights: usize = input.number(1..=35)?;
    let wires: usize = input.number(0..=595)?;
    let mut switches: Vec<Set> = (0..lights).map(|light| 1 << light).collect();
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
