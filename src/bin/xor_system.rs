//! Linear equations mod 2, in the format of Library Checker's `system_of_linear_equations_mod_2`.
//! <https://judge.yosupo.jp/problem/system_of_linear_equations_mod_2>
//!
//! Input: `N M` (1 to 4096 each), N strings of M bits (A), one string of N bits (b).
//! Output: `-1` if Ax = b has no solution. Otherwise the dimension R of the solution space, one
//! solution, and R basis vectors of the kernel, each a string of M bits.
//!
//! Glossary:
//!
//! - pivot: a row's first 1, once no other row that is still needed has a 1 in that column.
//! - free column: one without a pivot. The last column, which holds b, must be free.
//! - strip: 32 columns, which are cleared in one pass over the rows.
//! - table: the sums, up to 256, of the pivot rows of eight columns.
//! - block: 256 columns of a row, which fill one AVX2 register.
//!
//! Idea: Gaussian elimination (`switches` has it plain), by the method of Four Russians.
//!
//! 1. Forward. Find the pivots of a strip and make its four tables. Any row below then sheds the
//!    whole strip with four look-ups, where plain elimination adds 16 rows on average. Rows that
//!    are 0 there are passed over, and for just a few rows no table is made.
//! 2. Back. Clear each strip from the rows above in the same way. Only the free columns are
//!    printed, so the blocks before the first of them are left alone.
//! 3. Print. Each vector is a free column, read downwards: transpose 64 of them at a time.
//!
//! Complexity: O(N·M·min(N, M) / (256·8)) time, O(N·M / 64) memory.

#![deny(unsafe_op_in_unsafe_fn)]

use std::io::{self, Write};

const LARGEST: usize = 4096;
const STRIP: usize = 32;
const BLOCK: usize = 256;
/// With fewer rows to clear, making the tables costs more than they save.
const ROWS_FOR_TABLES: usize = 80;

/// Column c of a block is bit `c % 64` of word `c / 64`.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(32))]
struct Block([u64; 4]);
type Row<'a> = &'a mut [Block];

impl std::ops::BitXor for Block {
    type Output = Block;

    #[inline(always)]
    fn bitxor(self, Block(other): Block) -> Block {
        let Block(own) = self;
        Block([own[0] ^ other[0], own[1] ^ other[1], own[2] ^ other[2], own[3] ^ other[3]])
    }
}

/// The row's bits from column `start` to the end of that word.
fn bits_from(row: &[Block], start: usize) -> u64 {
    row[start / BLOCK].0[start / 64 % 4] >> (start % 64)
}

#[inline(always)]
fn add(sum: &mut [Block], row: &[Block]) {
    sum.iter_mut().zip(row).for_each(|(sum, &block)| *sum = *sum ^ block);
}

/// For each column of a strip, the row that has its pivot.
type Pivots<'a> = [Option<Row<'a>>; STRIP];

/// Moves the strip's pivot rows out of `rows`, reduced against each other.
#[inline(always)]
fn take_pivots<'a>(rows: &mut Vec<Row<'a>>, start: usize) -> Pivots<'a> {
    let (mut pivots, first) = (Pivots::default(), start / BLOCK);
    // The pivot rows' bits in the strip, and the columns that have one.
    let (mut strips, mut taken) = ([0; STRIP], 0);
    for index in (0..rows.len()).rev() {
        let bits = bits_from(rows[index], start) as u32;
        if bits == 0 {
            continue;
        }
        // Try the reduction on the strip alone, and without a branch: most rows bring nothing new.
        let added = |col: usize| strips[col] & ((bits >> col) & 1).wrapping_neg();
        let rest = (0..STRIP).fold(bits, |rest, col| rest ^ added(col));
        if rest == 0 {
            continue;
        }
        let (new, row) = (rest.trailing_zeros() as usize, rows.swap_remove(index));
        for used in ones(bits & taken).flat_map(|col| &pivots[col]) {
            add(&mut row[first..], &used[first..]);
        }
        let with_new_column = (0..STRIP).map(|col| ((strips[col] >> new) & 1) << col).sum();
        for col in ones(with_new_column) {
            pivots[col].iter_mut().for_each(|earlier| add(&mut earlier[first..], &row[first..]));
            strips[col] ^= rest;
        }
        (pivots[new], strips[new], taken) = (Some(row), rest, taken | (1 << new));
        if taken == u32::MAX {
            break;
        }
    }
    pivots
}

/// The places of the bits that are set.
fn ones(bits: u32) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// Entry v becomes the sum of the pivot rows that clear the bits v from their eight columns.
/// Entries that have a bit in a free column are never looked up, and stay unmade.
#[inline(always)]
fn tabulate(table: &mut [Block], pivots: &[Option<Row>], first: usize) {
    let width = table.len() / 256;
    table[..width].fill(Block::default());
    let (mut made, mut count) = ([0; 256], 1);
    for (bit, pivot) in pivots.iter().enumerate() {
        // The entries with this bit are the ones so far, plus the column's pivot row.
        if let Some(pivot) = pivot {
            let (so_far, next) = table.split_at_mut(width << bit);
            for i in 0..count {
                let (old, entry) = (&so_far[made[i] * width..], &mut next[made[i] * width..]);
                for ((entry, &old), &block) in entry.iter_mut().zip(old).zip(&pivot[first..]) {
                    *entry = old ^ block;
                }
                made[count + i] = made[i] | (1 << bit);
            }
            count *= 2;
        }
    }
}

/// Clears the strip at column `start` from the rows, but changes only the blocks from `first` on.
#[inline(always)]
fn clear_strip<'a, 'b: 'a>(
    rows: impl Iterator<Item = &'a mut Row<'b>>,
    (start, pivots): (usize, &Pivots),
    first: usize,
    tables: &mut Vec<Block>,
) {
    let taken: u32 = (0..STRIP).map(|col| u32::from(pivots[col].is_some()) << col).sum();
    if taken == 0 {
        return;
    }
    // In a loop of their own, the reads that miss the cache overlap.
    let mut work = Vec::with_capacity(LARGEST);
    for row in rows {
        let bits = bits_from(row, start) as u32 & taken;
        if bits != 0 {
            work.push((bits, &mut row[first..]));
        }
    }
    if work.len() < ROWS_FOR_TABLES {
        for (bits, row) in work {
            ones(bits).flat_map(|col| &pivots[col]).for_each(|pivot| add(row, &pivot[first..]));
        }
        return;
    }
    let width = work[0].1.len();
    tables.resize(tables.len().max(4 * 256 * width), Block::default());
    for (table, eight) in tables.chunks_mut(256 * width).zip(pivots.chunks(8)) {
        tabulate(table, eight, first);
    }
    for (bits, row) in work {
        let place = |table: usize| (256 * table + bits.to_le_bytes()[table] as usize) * width;
        let entry = |table: usize| &tables[place(table)..][..width];
        let (row, a, b, c, d) = (&mut row[..width], entry(0), entry(1), entry(2), entry(3));
        for i in 0..width {
            row[i] = row[i] ^ a[i] ^ b[i] ^ c[i] ^ d[i];
        }
    }
}

/// For each column, its pivot row. Of that row, only the bits in free columns mean anything.
#[inline(always)]
fn eliminate(mut rows: Vec<Row>, columns: usize) -> Vec<Option<Row>> {
    let (mut tables, mut strips) = (Vec::new(), Vec::new());
    for start in (0..columns).step_by(STRIP) {
        let pivots = take_pivots(&mut rows, start);
        clear_strip(rows.iter_mut(), (start, &pivots), start / BLOCK, &mut tables);
        strips.push(pivots);
    }

    let first_free = strips.iter().flatten().position(Option::is_none).unwrap_or(0);
    for index in (1..strips.len()).rev() {
        let (start, (above, here)) = (STRIP * index, strips.split_at_mut(index));
        let rows = above.iter_mut().flatten().flatten();
        clear_strip(rows, (start, &here[0]), start.max(first_free) / BLOCK, &mut tables);
    }
    strips.iter_mut().flatten().map(Option::take).collect()
}

/// `eliminate`, compiled a second time for wider registers if the processor has them.
fn eliminate_fastest(rows: Vec<Row>, columns: usize) -> Vec<Option<Row>> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2(rows: Vec<Row>, columns: usize) -> Vec<Option<Row>> {
            eliminate(rows, columns)
        }
        // SAFETY: the processor has AVX2, and the function is otherwise safe code.
        return unsafe { with_avx2(rows, columns) };
    }
    eliminate(rows, columns)
}

/// Bit j of word i trades places with bit i of word j: swap two corners, and recurse on quarters.
fn transpose(square: &mut [u64; 64]) {
    for size in [32, 16, 8, 4, 2, 1] {
        let low = u64::MAX / ((1 << size) + 1);
        for pair in square.chunks_exact_mut(2 * size) {
            let (upper, lower) = pair.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = ((*upper >> size) ^ *lower) & low;
                (*upper, *lower) = (*upper ^ (differing << size), *lower ^ differing);
            }
        }
    }
}

/// The vectors of the 64 columns from `start`; `[w][i]` is word w of the vector of `start + i`.
/// A vector sets its own free column to 1. Each pivot row then dictates its own unknown.
fn vectors(pivots: &[Option<Row>], unknowns: usize, start: usize) -> Vec<[u64; 64]> {
    let mut squares = vec![[0; 64]; (unknowns + 63) / 64];
    for (unknown, pivot) in pivots[..unknowns].iter().enumerate() {
        squares[unknown / 64][unknown % 64] = match pivot {
            Some(row) => bits_from(row, start),
            None => ((unknown / 64 == start / 64) as u64) << (unknown % 64),
        };
    }
    squares.iter_mut().filter(|square| **square != [0; 64]).for_each(transpose);
    squares
}

fn solve(input: &mut BulkReader, out: &mut impl Write) -> io::Result<()> {
    let count = input.number(1..=LARGEST)?;
    let unknowns = input.number(1..=LARGEST)?;
    let width = unknowns / BLOCK + 1;
    let (mut blocks, mut words) = (Vec::with_capacity(count * width), Vec::new());
    for _ in 0..count {
        read_bits(input, unknowns, &mut words)?;
        words.resize(4 * width, 0);
        blocks.extend(words.chunks_exact(4).map(|four| Block(std::array::from_fn(|i| four[i]))));
    }
    let mut equations: Vec<Row> = blocks.chunks_mut(width).collect();
    read_bits(input, count, &mut words)?;
    input.end_line()?;
    for (i, equation) in equations.iter_mut().enumerate() {
        let constant = (words[i / 64] >> (i % 64)) & 1;
        equation[unknowns / BLOCK].0[unknowns / 64 % 4] |= constant << (unknowns % 64);
    }

    let pivots = eliminate_fastest(equations, unknowns + 1);
    if pivots[unknowns].is_some() {
        return writeln!(out, "-1"); // some equations add up to 0 = 1
    }
    let free: Vec<usize> = (0..unknowns).filter(|&col| pivots[col].is_none()).collect();
    writeln!(out, "{}", free.len())?;
    write_vectors(&pivots, unknowns, std::iter::once(unknowns).chain(free), out)
}

fn read_bits(input: &mut BulkReader, length: usize, words: &mut Vec<u64>) -> io::Result<()> {
    words.clear();
    // Packed rows may share a line. With gaps, only the end of the line shows where a row ends.
    if input.row(length, words)? {
        input.end_line()?;
    }
    Ok(())
}

fn write_vectors(
    pivots: &[Option<Row>],
    unknowns: usize,
    columns: impl Iterator<Item = usize>,
    out: &mut impl Write,
) -> io::Result<()> {
    // The system takes up to 16 MB sooner in a few large writes than in many small ones.
    let mut out = io::BufWriter::with_capacity(1 << 19, out);
    let spelled: [[u8; 8]; 256] =
        std::array::from_fn(|byte| std::array::from_fn(|i| b'0' + ((byte >> i) & 1) as u8));
    let (mut line, mut in_line) = (vec![b'0'; unknowns + 64], [0; LARGEST / 64]);
    let (mut start, mut squares) = (usize::MAX, Vec::new());
    for col in columns {
        if col / 64 * 64 != start {
            start = col / 64 * 64;
            squares = vectors(pivots, unknowns, start);
        }
        for ((digits, word), square) in line.chunks_exact_mut(64).zip(&mut in_line).zip(&squares) {
            // With many vectors there are few pivots, so most of a line is like the one before.
            if *word != square[col % 64] {
                *word = square[col % 64];
                for (eight, byte) in digits.chunks_exact_mut(8).zip(word.to_le_bytes()) {
                    eight.copy_from_slice(&spelled[byte as usize]);
                }
            }
        }
        line[unknowns] = b'\n';
        out.write_all(&line[..=unknowns])?;
    }
    out.flush()
}

fn main() {
    serve(solve)
}

// ---- Bulk reader: the same in the tuned solvers; edit it in scripts/template/bulk.rs ----

use bulk::*;

/// The usual reader copies its input, and gives each bit a byte. This one packs digits straight
/// from its buffer.
pub mod bulk {
    use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Result, Stdout, Write};
    use std::ops::RangeInclusive;

    pub struct BulkReader {
        source: BufReader<io::Stdin>,
        line_number: usize,
    }

    impl BulkReader {
        pub fn number(&mut self, range: RangeInclusive<usize>) -> Result<usize> {
            const LONGEST: usize = 24;
            let mut word = String::new();
            self.skip_blanks(true)?;
            while let (Some(byte @ (0 | b'!'..=b'~')), 0..=LONGEST) = (self.peek()?, word.len()) {
                word.push(byte as char);
                self.source.consume(1);
            }
            let value = word.parse().ok().filter(|n| range.contains(n) && word.len() <= LONGEST);
            let what = format!("a number from {} to {}", range.start(), range.end());
            value.ok_or_else(|| self.expected(&what, &word))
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
                    Some(b'\n') => self.line_number += 1,
                    Some(1..=b' ') => {}
                    Some(lead @ 0x80..=0xff) => {
                        let mut text = String::new();
                        let length = lead.leading_ones().into();
                        match self.source.by_ref().take(length).read_to_string(&mut text) {
                            Ok(_) if text.chars().all(blank) => continue,
                            Ok(_) => return Err(self.expected("a digit", &text)),
                            Err(error) => return Err(self.error(&error.to_string())),
                        }
                    }
                    other => return Ok(other),
                }
                self.source.consume(1);
            }
        }

        /// An error that says what stands here in place of `what`.
        fn expected(&self, what: &str, word: &str) -> io::Error {
            self.error(&match word {
                "" => format!("expected {}, found the end of the input", what),
                _ => format!("expected {}, found {:?}", what, word),
            })
        }

        fn error(&self, message: &str) -> io::Error {
            io::Error::new(ErrorKind::Other, format!("line {}: {}", self.line_number, message))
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

    /// Any white space, a control character such as Ctrl-Z, or a byte-order mark.
    fn blank(c: char) -> bool {
        matches!(c, '\u{1}'..=' ' | '\u{feff}') || c.is_whitespace()
    }

    /// Calls `solve` on the standard input and output.
    pub fn serve(solve: fn(&mut BulkReader, &mut BufWriter<Stdout>) -> Result<()>) {
        let source = BufReader::with_capacity(1 << 16, io::stdin());
        let mut input = BulkReader { source, line_number: 1 };
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
        match solve(&mut input, &mut out).and(out.flush()) {
            Ok(()) => {
                // Look only at what has arrived, since the writer may never close the input.
                if !String::from_utf8_lossy(input.source.buffer()).chars().all(blank) {
                    eprintln!("warning: text follows the last case");
                }
            }
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(error) => {
                eprintln!("error: {}", error);
                std::process::exit(2);
            }
        }
    }
}

// ---- End of the bulk reader ----

#[cfg(test)]
mod tests {
    use super::*;

    fn row_of(words: impl Fn(usize) -> u64, columns: usize) -> Vec<Block> {
        let word = |w: usize| match columns.saturating_sub(64 * w) {
            0 => 0,
            left => words(w) & (u64::MAX >> (64 - left.min(64))),
        };
        let block = |b: usize| Block(std::array::from_fn(|i| word(4 * b + i)));
        (0..=columns / BLOCK).map(block).collect()
    }

    fn scrambled(seed: usize) -> u64 {
        let bits = (seed as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (bits ^ (bits >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(seed as u32)
    }

    #[test]
    fn counts_the_solutions_of_every_3_by_3_system() {
        for system in 0..1u64 << 12 {
            let equations = [0, 4, 8].map(|shift| (system >> shift) & 15);
            let holds = |x: &u64| equations.iter().all(|e| (e & (x | 8)).count_ones() % 2 == 0);
            let mut blocks = equations.map(|equation| Block([equation, 0, 0, 0]));
            let pivots = eliminate(blocks.chunks_mut(1).collect(), 4);
            let free = pivots[..3].iter().filter(|pivot| pivot.is_none()).count();
            assert_eq!((pivots[3].is_none() as usize) << free, (0..8).filter(holds).count());
        }
    }

    #[test]
    fn every_vector_satisfies_every_equation_in_both_builds() {
        for columns in [2, 32, 33, 64, 65, 256, 257, 600] {
            for (count, allowed) in
                [(1, u64::MAX), (40, 0xff0f), (300, u64::MAX), (300, 0xa5a5), (590, !2)]
            {
                let row = |r: usize| row_of(|w| scrambled(99 * r + w) & allowed, columns);
                let rows: Vec<_> = (0..count).map(row).collect();
                let (mut ours, mut twin, width) = (rows.concat(), rows.concat(), rows[0].len());
                let pivots = eliminate(ours.chunks_mut(width).collect(), columns);
                assert!(pivots == eliminate_fastest(twin.chunks_mut(width).collect(), columns));
                for col in (0..columns).filter(|&col| pivots[col].is_none()) {
                    let squares = vectors(&pivots, columns, col / 64 * 64);
                    assert_eq!((squares[col / 64][col % 64] >> (col % 64)) & 1, 1);
                    for row in &rows {
                        let product = |w: usize| squares[w][col % 64] & bits_from(row, 64 * w);
                        let sum = (0..squares.len()).map(product).fold(0, |sum, word| sum ^ word);
                        assert_eq!(sum.count_ones() % 2, 0);
                    }
                }
            }
        }
    }
}
