//! Switches (开关问题), in the format of Luogu P10499 and POJ 1830.
//! <https://www.luogu.com.cn/problem/P10499>
//!
//! Operating a switch flips it and some others. How many sets of switches reach the wanted state?
//!
//! Input: K, then K cases. A case: N (1 to 28); N start states; N wanted states; pairs `I J`,
//! each saying that operating I also flips J; `0 0`.
//! Output: for each case the number of sets, or `Oh,it's impossible~!!`.
//! `--trace` shows the elimination on stderr.
//!
//! Idea: there is an unknown bit for each switch (is it operated?) and an equation for each (the
//! XOR of what flips it must be start XOR wanted). Gaussian elimination either reaches 0 = 1, or
//! leaves some unknowns free. Each free unknown doubles the number of solutions.
//!
//! Complexity: O(N²) word operations a case.

use std::io::{self, Write};

/// Bit i (from 1) is set if switch i flips this one. Bit 0 is the right-hand side.
type Equation = u32;

const CONTRADICTION: Equation = 1; // no unknown on the left, and 1 on the right

/// Moves an equation that has the unknown to the front, and removes the unknown from the others.
/// Returns whether there is such an equation.
fn take_pivot(unused: &mut [Equation], unknown: usize) -> bool {
    let has_unknown = |equation: Equation| (equation >> unknown) & 1 == 1;
    match unused.iter().position(|&equation| has_unknown(equation)) {
        Some(row) => unused.swap(0, row),
        None => return false,
    }
    let pivot = unused[0];
    for equation in &mut unused[1..] {
        if has_unknown(*equation) {
            *equation ^= pivot;
        }
    }
    true
}

/// Gives as many unknowns as possible an equation of their own, and returns how many: the rank.
fn eliminate(equations: &mut [Equation]) -> usize {
    let mut rank = 0;
    for unknown in 1..=equations.len() {
        if take_pivot(&mut equations[rank..], unknown) {
            rank += 1;
        }
    }
    rank
}

fn count_solutions(mut equations: Vec<Equation>) -> u32 {
    let rank = eliminate(&mut equations);
    if equations.contains(&CONTRADICTION) {
        return 0;
    }
    1 << (equations.len() - rank)
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let cases: usize = input.number(0..=1_000_000)?;
    for _ in 0..cases {
        write_count(count_solutions(read_equations(input)?), out)?;
    }
    Ok(())
}

fn read_equations(input: &mut Reader) -> io::Result<Vec<Equation>> {
    let n: usize = input.number(1..=28)?;
    let start = input.bits(n)?;
    let wanted = input.bits(n)?;
    let mut equations = Vec::with_capacity(n);
    for switch in 0..n {
        let itself = 1 << (switch + 1);
        equations.push(itself | Equation::from(start[switch] ^ wanted[switch]));
    }
    loop {
        let operated: usize = input.number(0..=n)?;
        if operated == 0 {
            input.number(0..=0)?;
            if input.peek() == Some('0') {
                return Err(input.error("a third 0 ends the case, so it has a state too many"));
            }
            return Ok(equations);
        }
        let flipped: usize = input.number(1..=n)?;
        equations[flipped - 1] |= 1 << operated;
    }
}

fn write_count(count: u32, out: &mut impl Write) -> io::Result<()> {
    match count {
        0 => writeln!(out, "Oh,it's impossible~!!"),
        _ => writeln!(out, "{}", count),
    }
}

fn main() {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    match &arguments[..] {
        [] => serve(solve),
        [word] if word == "--trace" => serve(solve_and_trace),
        [word] if word == "--help" || word == "-h" => serve(|_, out| writeln!(out, "{}", HELP)),
        _ => {
            eprintln!("warning: unknown arguments are ignored");
            serve(solve)
        }
    }
}

// ---- Tracing ----

const HELP: &str = "\
usage: switches [--trace] < INPUT

  --trace   show the elimination on stderr, for the first 10 cases of up to 8 switches";

fn solve_and_trace(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    for case in 1..=input.number(0..=1_000_000)? {
        let equations = read_equations(input)?;
        match (case, equations.len()) {
            (1..=10, 1..=8) => draw_elimination(case, equations.clone()),
            (1..=10, _) => eprintln!("case {}: too large to trace; try up to 8 switches", case),
            (11, _) => eprintln!("trace: cut after 10 cases"),
            _ => {}
        }
        write_count(count_solutions(equations), out)?;
    }
    Ok(())
}

fn draw_elimination(case: u32, mut equations: Vec<Equation>) {
    draw(format!("case {}:", case), &equations);
    let mut rank = 0;
    for unknown in 1..=equations.len() {
        if take_pivot(&mut equations[rank..], unknown) {
            rank += 1;
            draw(format!("x{} has a pivot:", unknown), &equations);
        } else {
            eprintln!("x{} is free", unknown);
        }
    }
}

fn draw(title: String, equations: &[Equation]) {
    eprintln!("{}", title);
    for equation in equations {
        let bit = |unknown| format!(" {}", (equation >> unknown) & 1);
        eprintln!(" {} |{}", (1..=equations.len()).map(bit).collect::<String>(), bit(0));
    }
}

// ---- Grids: the same in every solution and starter that reads one ----

impl Reader {
    /// Reads 0s and 1s, packed or with blanks or commas between them.
    pub fn bits(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let mut bits = Vec::with_capacity(count);
        while bits.len() < count {
            self.word(format_args!("0s and 1s, {} in all", count), |word| {
                for byte in word.bytes() {
                    match byte {
                        b'0'..=b'1' if bits.len() < count => bits.push(byte - b'0'),
                        b',' => {}
                        _ => return None,
                    }
                }
                Some(())
            })?;
        }
        Ok(bits)
    }

    /// For a grid that ends the input. If a number follows it, its cells may all be shifted.
    pub fn last_bits(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let bits = self.bits(count)?;
        match self.peek() {
            Some('0'..='9') => Err(self.error("too many 0s and 1s")),
            _ => Ok(bits),
        }
    }
}

// ---- End of the grids ----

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
    fn matches_trying_every_set_on_every_system_of_three() {
        for system in 0..1 << 12 {
            let equations = [0, 4, 8].map(|shift| (system >> shift) & 15);
            let works =
                |set: &u32| equations.iter().all(|e| (e & (2 * set + 1)).count_ones() % 2 == 0);
            let tried = (0..8).filter(works).count() as u32;
            assert_eq!(count_solutions(equations.to_vec()), tried);
        }
    }
}
