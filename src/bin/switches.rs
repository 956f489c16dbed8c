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
    refuse_if_shifted(input, b"", b"0123456789")?;
    let mut equations = Vec::with_capacity(n);
    for switch in 0..n {
        let itself = 1 << (switch + 1);
        equations.push(itself | Equation::from(start[switch] ^ wanted[switch]));
    }
    loop {
        let operated: usize = input.number(0..=n)?;
        if operated == 0 {
            input.number(0..=0)?;
            refuse_if_shifted(input, b" \t", b"0")?;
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
    serve_with_options(solve)
}

/// A state too many or too few leaves a digit where none can be: after the gaps, one of `strays`.
fn refuse_if_shifted(input: &mut Reader, gaps: &[u8], strays: &[u8]) -> io::Result<()> {
    match input.skip(|byte| gaps.contains(&byte))? {
        Some(byte) if strays.contains(&byte) => {
            Err(input.error("the case has too many or too few states"))
        }
        _ => Ok(()),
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
            (1..=10, _) => note(format!("case {}: too large to trace; try up to 8 switches", case)),
            (11, _) => note("trace: cut after 10 cases"),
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
            note(format!("x{} is free", unknown));
        }
    }
}

fn draw(title: String, equations: &[Equation]) {
    note(title);
    for equation in equations {
        let bit = |unknown| format!(" {}", (equation >> unknown) & 1);
        note(format!(" {} |{}", (1..=equations.len()).map(bit).collect::<String>(), bit(0)));
    }
}

// ---- Options: the same in every solution that has a trace ----

fn serve_with_options(mut solve: Solve) {
    let mut start: fn(Solve) = run;
    for option in std::env::args_os().skip(1) {
        match option.to_str() {
            Some("--help") | Some("-h") => return run(|_, out| writeln!(out, "{}", HELP)),
            Some("--trace") => solve = solve_and_trace,
            _ => start = serve, // which warns of it
        }
    }
    start(solve)
}

// ---- End of the options ----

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
