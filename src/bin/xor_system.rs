//! Linear equations mod 2, in the format of Library Checker's `system_of_linear_equations_mod_2`.
//!
//! Input: `N M` (1 to 4096 each), N strings of M bits (A), one string of N bits (b).
//! Output: `-1` if Ax = b has no solution. Otherwise the dimension R of the solution space, one
//! solution, and R basis vectors of the kernel, each a string of M bits.
//!
//! Idea: Gauss–Jordan elimination on rows packed 64 bits a word, sped up by the method of Four
//! Russians. Take 32 columns at a time and find their pivot rows. For each eight of the columns,
//! tabulate all 256 sums of their pivot rows. Any other row then sheds all 32 columns with four
//! look-ups, where plain elimination adds 16 rows on average.
//!
//! Complexity: O(N·M·min(N, M) / (64·8)) time, O(N·M / 64) memory.

use std::io::{self, Write};

/// Column c is bit `c % 64` of word `c / 64`.
type Row = Vec<u64>;

/// How many columns are cleared in one pass over the rows: one table for each of their bytes.
const STRIP: usize = 32;

fn bit(row: &[u64], col: usize) -> bool {
    (row[col / 64] >> (col % 64)) & 1 == 1
}

fn flip(row: &mut [u64], col: usize) {
    row[col / 64] ^= 1 << (col % 64);
}

fn add(sum: &mut [u64], row: &[u64]) {
    sum.iter_mut().zip(row).for_each(|(sum, word)| *sum ^= word);
}

/// The row's bits in the strip that starts at column `start`.
fn strip(row: &[u64], start: usize) -> u32 {
    (row[start / 64] >> (start % 64)) as u32
}

/// A row that is the only one with a 1 in column `col`.
struct Pivot {
    col: usize,
    row: Row,
}

/// Moves out of `rows` as many pivots as the strip has, reduced against each other.
fn take_pivots(rows: &mut Vec<Row>, start: usize) -> Vec<Pivot> {
    let mut pivots: Vec<Pivot> = Vec::new();
    for index in (0..rows.len()).rev() {
        // Try the reduction on the strip alone: most rows bring nothing new.
        let bits = strip(&rows[index], start);
        let used = || pivots.iter().filter(|pivot| (bits >> (pivot.col - start)) & 1 == 1);
        let rest = used().fold(bits, |rest, pivot| rest ^ strip(&pivot.row, start));
        if rest == 0 {
            continue;
        }
        let (col, mut row) = (start + rest.trailing_zeros() as usize, rows.swap_remove(index));
        used().for_each(|pivot| add(&mut row, &pivot.row));
        for earlier in pivots.iter_mut().filter(|earlier| bit(&earlier.row, col)) {
            add(&mut earlier.row, &row);
        }
        pivots.push(Pivot { col, row });
        if pivots.len() == STRIP {
            break;
        }
    }
    pivots
}

/// Fills `table` so that entry v is the sum of the pivot rows that clear the bits v from the
/// eight columns at `start`. Entries leave out the words before that column, which are zero.
fn tabulate(table: &mut Vec<u64>, pivots: &[Pivot], start: usize, words: usize) {
    let width = words - start / 64;
    table.clear();
    table.resize(width, 0);
    for col in start..start + 8 {
        // The entries with this bit are the ones so far, plus the column's pivot row if it has one.
        let so_far = table.len();
        table.extend_from_within(..);
        if let Some(pivot) = pivots.iter().find(|pivot| pivot.col == col) {
            table[so_far..]
                .chunks_mut(width)
                .for_each(|entry| add(entry, &pivot.row[start / 64..]));
        }
    }
}

/// The non-zero rows of the reduced row echelon form, in no particular order.
fn eliminate(mut rows: Vec<Row>, words: usize) -> Vec<Pivot> {
    let mut done: Vec<Pivot> = Vec::new();
    let mut tables: [Vec<u64>; STRIP / 8] = Default::default();
    for start in (0..64 * words).step_by(STRIP) {
        let pivots = take_pivots(&mut rows, start);
        if pivots.is_empty() {
            continue;
        }
        for (index, table) in tables.iter_mut().enumerate() {
            tabulate(table, &pivots, start + 8 * index, words);
        }
        for row in rows.iter_mut().chain(done.iter_mut().map(|pivot| &mut pivot.row)) {
            let bytes = strip(row, start).to_le_bytes();
            let tail = &mut row[start / 64..];
            let width = tail.len();
            let entry = |index: usize| &tables[index][bytes[index] as usize * width..][..width];
            let (a, b, c, d) = (entry(0), entry(1), entry(2), entry(3));
            for (i, word) in tail.iter_mut().enumerate() {
                *word ^= a[i] ^ b[i] ^ c[i] ^ d[i];
            }
        }
        done.extend(pivots);
    }
    done
}

/// One solution and a basis of the kernel. Column `unknowns` of each equation holds b.
fn solve(equations: Vec<Row>, unknowns: usize) -> Option<(Row, Vec<Row>)> {
    let words = unknowns / 64 + 1;
    let pivots = eliminate(equations, words);
    let mut free = vec![true; unknowns + 1];
    pivots.iter().for_each(|pivot| free[pivot.col] = false);
    if !free[unknowns] {
        return None; // some equations add up to 0 = 1
    }
    // Sets one free column to 1; each pivot row then dictates its own unknown.
    let vector_for = |col: usize| {
        let mut vector = vec![0; words];
        flip(&mut vector, col);
        for pivot in &pivots {
            vector[pivot.col / 64] |= (bit(&pivot.row, col) as u64) << (pivot.col % 64);
        }
        vector
    };
    Some((vector_for(unknowns), (0..unknowns).filter(|&col| free[col]).map(vector_for).collect()))
}

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let count = input.number("a number of equations (1 to 4096)", 1..=4096)? as usize;
    let unknowns = input.number("a number of unknowns (1 to 4096)", 1..=4096)? as usize;
    let equations = (0..count).map(|_| read_bits(input, unknowns));
    let mut equations = equations.collect::<io::Result<Vec<Row>>>()?;
    let constants = read_bits(input, count)?;
    for (_, equation) in equations.iter_mut().enumerate().filter(|&(i, _)| bit(&constants, i)) {
        flip(equation, unknowns);
    }

    let (solution, kernel) = match solve(equations, unknowns) {
        Some(found) => found,
        None => return writeln!(out, "-1"),
    };
    writeln!(out, "{}", kernel.len())?;
    for vector in std::iter::once(&solution).chain(&kernel) {
        let digits: Vec<u8> = (0..unknowns).map(|col| b'0' + bit(vector, col) as u8).collect();
        out.write_all(&digits)?;
        out.write_all(b"\n")?;
    }
    Ok(())
}

/// Reads a string of `length` bits into a row with room for one more.
fn read_bits(input: &mut Reader, length: usize) -> io::Result<Row> {
    let digits = input.next_token()?;
    if digits.is_empty() || digits.iter().fold(0, |seen, digit| seen | (digit ^ b'0')) > 1 {
        return Err(input.expected(&format!("a string of {} bits", length)));
    }
    if digits.len() != length {
        let message = format!("expected a string of {} bits, found {}", length, digits.len());
        return Err(input.error(&message));
    }
    let mut row = vec![0; length / 64 + 1];
    let eights = digits.chunks_exact(8);
    for col in length - eights.remainder().len()..length {
        row[col / 64] |= (digits[col] as u64 & 1) << (col % 64);
    }
    for (index, eight) in eights.enumerate() {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(eight);
        // The product gathers the low bit of every byte in the top byte.
        let low_bits = u64::from_le_bytes(bytes) & 0x0101_0101_0101_0101;
        row[index / 8] |= (low_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (index % 8 * 8);
    }
    Ok(row)
}

// ---- Reader: the same in every solution; edit it in scripts/template/solution.rs ----

use std::io::{BufRead, Read};
use std::ops::{Range, RangeInclusive};

/// Reads blank-separated tokens a line at a time, so that an error can name its line.
struct Reader {
    source: io::BufReader<io::Stdin>,
    line: Vec<u8>,
    line_number: u64,
    /// Where in `line` the latest token lies. What follows it is unread.
    token: Range<usize>,
}

impl Reader {
    fn next_line(&mut self) -> io::Result<bool> {
        const LONGEST: usize = 64 << 20;
        self.line_number += self.line.ends_with(b"\n") as u64;
        self.line.clear();
        self.token = 0..0;
        self.source.by_ref().take(LONGEST as u64 + 1).read_until(b'\n', &mut self.line)?;
        if self.line.len() > LONGEST {
            return Err(self.error("the line is longer than 64 MB"));
        }
        // UTF-16 without a byte-order mark passes for ASCII but for its zero bytes.
        if self.line.iter().fold(false, |odd, &byte| odd | (byte as i8 <= 0)) {
            let text = std::str::from_utf8(&self.line).ok().filter(|text| !text.contains('\0'));
            let advice = "the text is UTF-16 or another encoding; save it as UTF-8";
            let text = text.ok_or_else(|| self.error(advice))?;
            self.line = text.replace(|c| c > ' ' && is_blank(c), " ").into_bytes();
        }
        Ok(!self.line.is_empty())
    }

    /// Skips blanks and tells whether a token follows.
    #[inline(always)]
    fn has_token(&mut self) -> io::Result<bool> {
        loop {
            match self.line.get(self.token.end).copied() {
                Some(byte) if byte > b' ' => return Ok(true),
                Some(_) => self.token.end += 1,
                None if self.next_line()? => {}
                None => return Ok(false),
            }
        }
    }

    /// The next token, which is empty at the end of the input.
    #[inline(always)]
    fn next_token(&mut self) -> io::Result<&[u8]> {
        self.has_token()?;
        let start = self.token.end;
        let length = self.line[start..].iter().take_while(|&&byte| byte > b' ').count();
        self.token = start..start + length;
        Ok(&self.line[start..start + length])
    }

    #[inline(always)]
    fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> io::Result<u64> {
        let value = self.next_token()?.iter().try_fold(0u64, |value, &byte| {
            value.checked_mul(10)?.checked_add((byte as char).to_digit(10)? as u64)
        });
        let valid = value.filter(|value| !self.token.is_empty() && range.contains(value));
        valid.ok_or_else(|| self.expected(what))
    }

    /// Complains about the latest token.
    fn expected(&self, what: &str) -> io::Error {
        let token = String::from_utf8_lossy(&self.line[self.token.clone()]);
        let found = match token.char_indices().nth(24) {
            _ if token.is_empty() => "the end of the input".to_string(),
            Some((cut, _)) => format!("{:?}...", &token[..cut]),
            None => format!("{:?}", token),
        };
        self.error(&format!("expected {}, found {}", what, found))
    }

    fn error(&self, message: &str) -> io::Error {
        io::Error::new(io::ErrorKind::Other, format!("line {}: {}", self.line_number, message))
    }
}

fn is_blank(c: char) -> bool {
    c <= ' ' || c.is_whitespace() || c == '\u{feff}'
}

/// Like `eprintln!`, which would panic if stderr were closed.
fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", text);
}

fn main() {
    let source = io::BufReader::with_capacity(1 << 16, io::stdin());
    let mut input = Reader { source, line: Vec::new(), line_number: 1, token: 0..0 };
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout());
    // Flush after an error too: the answers before it are good.
    match run(&mut input, &mut out).and(out.flush()) {
        Ok(()) => {
            // Look only at what has arrived: a live opponent may never close the input.
            let unread = [&input.line[input.token.end..], input.source.buffer()].concat();
            if !String::from_utf8_lossy(&unread).chars().all(is_blank) {
                note(&format!(
                    "warning: line {}: extra text follows the last case",
                    input.line_number
                ));
            }
        }
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => {
            note(&format!("error: {}", error));
            std::process::exit(2);
        }
    }
}

// ---- End of the reader ----

#[cfg(test)]
mod tests {
    use super::*;

    fn dot(left: &[u64], right: &[u64]) -> u32 {
        left.iter().zip(right).map(|(left, right)| (left & right).count_ones()).sum::<u32>() % 2
    }

    #[test]
    fn counts_the_solutions_of_every_3_by_3_system() {
        for system in 0..1u64 << 12 {
            let equations: Vec<Row> = (0..3).map(|i| vec![(system >> (4 * i)) & 15]).collect();
            let holds = |x: &u64| equations.iter().all(|equation| dot(equation, &[x | 8]) == 0);
            let solutions = solve(equations.clone(), 3).map_or(0, |(_, kernel)| 1 << kernel.len());
            assert_eq!(solutions, (0..8).filter(holds).count());
        }
    }

    #[test]
    fn answers_satisfy_planted_systems() {
        let mut state = 1u64;
        let mut coin = |odds: u64| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 40) % odds == 0
        };
        for unknowns in [1, 31, 32, 33, 63, 64, 65, 200] {
            for (count, odds) in [(1, 2), (40, 2), (250, 2), (100, 50)] {
                let mut random_row = |odds| {
                    let mut row = vec![0; unknowns / 64 + 1];
                    (0..unknowns).filter(|_| coin(odds)).for_each(|col| flip(&mut row, col));
                    row
                };
                let planted = random_row(2);
                let mut equations: Vec<Row> = (0..count).map(|_| random_row(odds)).collect();
                for equation in equations.iter_mut().filter(|row| dot(row, &planted) == 1) {
                    flip(equation, unknowns);
                }
                let (solution, kernel) = solve(equations.clone(), unknowns).unwrap();
                assert!(bit(&solution, unknowns) && kernel.len() + count >= unknowns);
                for vector in kernel.iter().chain([&solution]) {
                    assert!(equations.iter().all(|equation| dot(equation, vector) == 0));
                }
            }
        }
    }
}
