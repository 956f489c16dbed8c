//! Linear equations mod 2, in the format of Library Checker's `system_of_linear_equations_mod_2`.
//! <https://judge.yosupo.jp/problem/system_of_linear_equations_mod_2>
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

fn run(input: &mut BulkReader, out: &mut impl Write) -> io::Result<()> {
    let count = input.number("a number of equations", 4096)?;
    let unknowns = input.number("a number of unknowns", 4096)?;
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
fn read_bits(input: &mut BulkReader, length: usize) -> io::Result<Row> {
    let mut row = Vec::with_capacity(length / 64 + 1);
    // Packed rows may share a line. With gaps, only the end of the line shows where a row ends.
    if input.row(length, &mut row)? {
        input.end_line()?;
    }
    row.resize(length / 64 + 1, 0);
    Ok(row)
}

// ---- Bulk reader: the same in the tuned solvers; edit it in scripts/template/bulk.rs ----

use bulk::BulkReader;

fn main() {
    bulk::serve()
}

/// The usual reader copies every line and looks at every character. This one packs digits straight
/// from its buffer.
pub mod bulk {
    use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Result, Write};

    pub struct BulkReader {
        source: BufReader<Box<dyn Read>>,
        /// The LFs and the CRs read so far. A file ends its lines with either, or with both.
        line_ends: [u64; 2],
    }

    impl BulkReader {
        pub fn number(&mut self, what: &str, most: usize) -> Result<usize> {
            let mut word = String::new();
            let mut next = self.skip_blanks(true)?;
            while let (Some(byte @ (0 | b'!'..=b'~')), 0..=24) = (next, word.len()) {
                word.push(byte as char);
                self.source.consume(1);
                next = self.peek()?;
            }
            let number = word.parse().ok().filter(|number| (1..=most).contains(number));
            let complete = number.filter(|_| word.len() <= 24);
            complete.ok_or_else(|| self.expected(&format!("{} (1 to {})", what, most), &word))
        }

        /// Appends `count` bits from one line to `words`, the first as the lowest bit of a new
        /// word. Blanks or commas may stand between them; returns whether any did.
        pub fn row(&mut self, count: usize, words: &mut Vec<u64>) -> Result<bool> {
            let (mut read, mut gaps) = (0, false);
            self.skip_blanks(true)?;
            while read < count {
                if read % 64 == 0 {
                    let blocks = self.source.fill_buf()?.chunks_exact(64).take((count - read) / 64);
                    let before = words.len();
                    words.extend(blocks.map_while(pack));
                    self.source.consume(64 * (words.len() - before));
                    read += 64 * (words.len() - before);
                    if read == count {
                        break;
                    }
                    words.push(0);
                }
                let digit = loop {
                    let next = self.peek()?;
                    gaps |= !matches!(next, Some(b'0' | b'1'));
                    match self.skip_blanks(false)? {
                        Some(digit @ (b'0' | b'1')) => break digit,
                        Some(b',') if read > 0 => self.source.consume(1),
                        None | Some(b'\n' | b'\r') if read > 0 => {
                            let message = format!("expected {} bits, found {}", count, read);
                            return Err(self.error(&message));
                        }
                        other => return Err(self.expected("0 or 1", &text_of(other))),
                    }
                };
                self.source.consume(1);
                let last = words.len() - 1;
                words[last] |= u64::from(digit & 1) << (read % 64);
                read += 1;
            }
            match self.peek()? {
                Some(b',') => self.source.consume(1),
                Some(0 | b'!'..=b'~') => self.end_line()?,
                _ => {}
            }
            Ok(gaps)
        }

        pub fn end_line(&mut self) -> Result<()> {
            match self.skip_blanks(false)? {
                None | Some(b'\n' | b'\r') => Ok(()),
                other => Err(self.expected("the end of the line", &text_of(other))),
            }
        }

        fn peek(&mut self) -> Result<Option<u8>> {
            Ok(self.source.fill_buf()?.first().copied())
        }

        /// Returns the byte that it stops at.
        fn skip_blanks(&mut self, across_lines: bool) -> Result<Option<u8>> {
            loop {
                match self.peek()? {
                    Some(end @ (b'\n' | b'\r')) if !across_lines => return Ok(Some(end)),
                    Some(end @ (b'\n' | b'\r')) => self.line_ends[(end == b'\r') as usize] += 1,
                    Some(1..=b' ') => {}
                    Some(lead @ 0x80..=0xff) => {
                        let mut bytes = Vec::new();
                        let length = lead.leading_ones().into();
                        self.source.by_ref().take(length).read_to_end(&mut bytes)?;
                        match String::from_utf8_lossy(&bytes) {
                            text if text.chars().all(blank) => continue,
                            text => return Err(self.expected("a digit", &text)),
                        }
                    }
                    other => return Ok(other),
                }
                self.source.consume(1);
            }
        }

        fn expected(&self, what: &str, text: &str) -> io::Error {
            let found = match text {
                "" => "the end of the input".to_string(),
                _ if text.contains(['\0', '\u{fffd}']) => "other text; save it as UTF-8".into(),
                _ => format!("{:?}", text),
            };
            self.error(&format!("expected {}, found {}", what, found))
        }

        fn error(&self, message: &str) -> io::Error {
            let line = 1 + self.line_ends[0].max(self.line_ends[1]);
            io::Error::new(ErrorKind::Other, format!("line {}: {}", line, message))
        }
    }

    /// 64 digits as a word, if all are 0 or 1.
    #[inline]
    pub fn pack(digits: &[u8]) -> Option<u64> {
        const ONES: u64 = u64::from_ne_bytes([1; 8]);
        let (mut word, mut seen) = (0, 0);
        for index in 0..8 {
            let mut eight = [0; 8];
            eight.copy_from_slice(&digits[8 * index..][..8]);
            let values = u64::from_le_bytes(eight) ^ (ONES * b'0' as u64);
            seen |= values;
            // The product gathers the low bit of every byte in the top byte.
            word |= (values.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
        }
        (seen & !ONES == 0).then_some(word)
    }

    fn text_of(byte: Option<u8>) -> String {
        byte.map(char::from).into_iter().collect()
    }

    fn blank(c: char) -> bool {
        matches!(c, '\u{1}'..=' ' | '\u{feff}') || c.is_whitespace()
    }

    /// Standard input, turned into UTF-8 if it is UTF-16.
    fn open() -> Result<BulkReader> {
        let mut source: BufReader<Box<dyn Read>> =
            BufReader::with_capacity(1 << 16, Box::new(io::stdin()));
        if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = source.fill_buf()? {
            let mut bytes = Vec::new();
            source.read_to_end(&mut bytes)?;
            let unit = [u16::from_be_bytes, u16::from_le_bytes][bytes[0] as usize % 2];
            let units = bytes.chunks_exact(2).map(|two| unit([two[0], two[1]]));
            let text: String = char::decode_utf16(units).map(|c| c.unwrap_or('\u{fffd}')).collect();
            *source.get_mut() = Box::new(io::Cursor::new(text));
        }
        Ok(BulkReader { source, line_ends: [0; 2] })
    }

    pub fn serve() {
        let note = |text: &str| drop(writeln!(io::stderr(), "{}", text));
        if std::env::args_os().len() > 1 {
            note("warning: this program has no options, and ignores its arguments");
        }
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
        let outcome = open().and_then(|mut input| {
            super::run(&mut input, &mut out).and(out.flush())?;
            // Look only at what has arrived: the writer may never close the input.
            if !String::from_utf8_lossy(input.source.buffer()).chars().all(blank) {
                let _ = input.skip_blanks(true);
                note(&format!("warning: {}", input.error("text follows the last case")));
            }
            Ok(())
        });
        if let Some(error) = outcome.err().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
            note(&format!("error: {}", error));
            std::process::exit(2);
        }
    }
}

// ---- End of the bulk reader ----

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
