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
//! - mask: a bit for each of a strip's pivot rows, which says whether to add it.
//! - block: 256 columns of a row, which fill one AVX2 register.
//! - panel: the same block of every row. The matrix is stored panel by panel.
//!
//! Idea: Gaussian elimination (`switches` has it plain), by the method of Four Russians.
//!
//! 1. Forward. Find a strip's pivot rows, and each row's mask, from the strip alone. Then, in each
//!    panel, make tables of the pivot rows' sums, which are small enough for the first cache.
//!    A row sheds the whole strip with four look-ups, where plain elimination adds 16 rows.
//! 2. Back. Clear each strip from the rows above in the same way. Only the free columns are
//!    printed, so the panels before the first of them are left alone.
//! 3. Print. Each vector is a free column, read downwards: transpose 64 of them at a time.
//!
//! Complexity: O(N·M·min(N, M) / (256·8)) time, O(N·M / 64) memory.

#![deny(unsafe_op_in_unsafe_fn)]

use std::io::{self, Write};
use std::ops::{BitXor, Range};

const LARGEST: usize = 4096;
const STRIP: usize = 32;
const BLOCK: usize = 256;

/// Column c of a block is bit `c % 64` of word `c / 64`.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(32))]
struct Block([u64; 4]);
type Panel = Vec<Block>;
const ZERO: Block = Block([0; 4]);

impl BitXor for Block {
    type Output = Block;

    #[inline(always)]
    fn bitxor(self, Block(other): Block) -> Block {
        let Block(own) = self;
        Block([own[0] ^ other[0], own[1] ^ other[1], own[2] ^ other[2], own[3] ^ other[3]])
    }
}

/// Four tables, each for the 256 sums of eight values. Entry 0 stays zero.
struct Tables<T>([[T; 256]; 4]);

impl<T: Copy + BitXor<Output = T>> Tables<T> {
    /// Adds to each target the values that its mask chooses, out of at most 32.
    #[inline(always)]
    fn add(&mut self, targets: &mut [T], masks: &[u32], values: &[T]) {
        for (table, eight) in self.0.iter_mut().zip(values.chunks(8)) {
            for (bit, &value) in eight.iter().enumerate() {
                // The entries with this bit are the ones so far, plus its value.
                let (so_far, next) = table.split_at_mut(1 << bit);
                next.iter_mut().zip(so_far).for_each(|(entry, old)| *entry = *old ^ value);
            }
        }
        for (target, mask) in targets.iter_mut().zip(masks) {
            let entry = |table: usize| self.0[table][mask.to_le_bytes()[table] as usize];
            *target = *target ^ entry(0) ^ entry(1) ^ entry(2) ^ entry(3);
        }
    }
}

/// The hot loop. It is compiled a second time for wider registers, if the processor has them.
fn add_by_tables(rows: &mut [Block], masks: &[u32], pivots: &[Block], tables: &mut Tables<Block>) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn wide(to: &mut [Block], masks: &[u32], of: &[Block], by: &mut Tables<Block>) {
            by.add(to, masks, of)
        }
        // SAFETY: the processor has AVX2, and the function is otherwise safe code.
        return unsafe { wide(rows, masks, pivots, tables) };
    }
    tables.add(rows, masks, pivots)
}

/// Adds to row `top + i` the pivot rows that `masks[i]` chooses, as they were before the call.
fn add_pivot_rows(panels: &mut [Panel], top: usize, masks: &[u32], pivot_rows: Range<usize>) {
    // For just a few rows, making the tables and passing over all rows costs more than it saves.
    let few = STRIP + masks.len() / 8;
    let changing: Vec<usize> = (0..masks.len()).filter(|&i| masks[i] != 0).take(few).collect();
    if changing.is_empty() {
        return;
    }
    let mut tables = Tables([[ZERO; 256]; 4]);
    let mut pivots = Vec::new();
    for panel in panels {
        panel[pivot_rows.clone()].clone_into(&mut pivots);
        if pivots.iter().all(|&block| block == ZERO) {
            continue;
        }
        let rows = &mut panel[top..];
        if changing.len() < few {
            for &i in &changing {
                rows[i] = ones(masks[i]).fold(rows[i], |sum, pivot| sum ^ pivots[pivot]);
            }
        } else {
            add_by_tables(rows, masks, &pivots, &mut tables);
        }
    }
}

/// The places of the bits that are set.
fn ones(bits: u32) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// The block's bits from column `start` to the end of that word.
fn bits_from(block: &Block, start: usize) -> u64 {
    block.0[start / 64 % 4] >> (start % 64)
}

/// Each row's bits in the strip at column `start`, up to the last row that has any.
fn strip_of(rows: &[Block], start: usize) -> Vec<u32> {
    let bits = |block: &Block| bits_from(block, start) as u32;
    let end = rows.iter().rposition(|block| bits(block) != 0).map_or(0, |last| last + 1);
    rows[..end].iter().map(bits).collect()
}

/// Each row's mask is the sum of the masks that clear its single columns.
fn masks_of(strip: &[u32], clearing: &[u32]) -> Vec<u32> {
    let mut masks = vec![0; strip.len()];
    Tables([[0; 256]; 4]).add(&mut masks, strip, clearing);
    masks
}

/// The row and column of each pivot. And for each such column, the mask of the pivot rows that
/// add up to a 1 there, and to 0 in the other pivot columns.
fn find_pivots(strip: &[u32]) -> (Vec<(usize, usize)>, [u32; STRIP]) {
    // `sums[col]` is the strip of the rows that `clearing[col]` chooses, added up.
    let (mut pivots, mut clearing, mut sums) = (Vec::new(), [0; STRIP], [0; STRIP]);
    let used_columns = strip.iter().fold(0, |any, bits| any | bits).count_ones() as usize;
    for (row, &bits) in strip.iter().enumerate().filter(|&(_, &bits)| bits != 0) {
        // This has no branch, which counts where most rows bring nothing new.
        let added = |of: &[u32]| (0..STRIP).fold(0, |sum, i| sum ^ (of[i] * ((bits >> i) & 1)));
        let rest = bits ^ added(&sums);
        if rest == 0 {
            continue;
        }
        let (new, mask) = (rest.trailing_zeros() as usize, (1 << pivots.len()) ^ added(&clearing));
        for col in 0..STRIP {
            let has_new = (sums[col] >> new) & 1;
            sums[col] ^= rest * has_new;
            clearing[col] ^= mask * has_new;
        }
        (sums[new], clearing[new]) = (rest, mask);
        pivots.push((row, new));
        if pivots.len() == used_columns {
            break;
        }
    }
    (pivots, clearing)
}

/// For each column, its pivot row. Of that row, only the bits in free columns mean anything.
fn eliminate(panels: &mut [Panel], columns: usize) -> Vec<Option<usize>> {
    let (mut row_of, mut rank) = (vec![None; columns], 0);
    for start in (0..columns).step_by(STRIP) {
        let panels = &mut panels[start / BLOCK..];
        let strip = strip_of(&panels[0][rank..], start);
        let (pivots, clearing) = find_pivots(&strip);
        let mut masks = masks_of(&strip, &clearing);
        // The pivot rows move to the top, and their masks reduce them against each other.
        for (i, &(row, col)) in pivots.iter().enumerate() {
            if row != i {
                panels.iter_mut().for_each(|panel| panel.swap(rank + i, rank + row));
                masks.swap(i, row);
            }
            masks[i] = clearing[col] ^ (1 << i);
            row_of[start + col] = Some(rank + i);
        }
        add_pivot_rows(panels, rank, &masks, rank..rank + pivots.len());
        rank += pivots.len();
    }

    let first_free = row_of.iter().position(Option::is_none).unwrap_or(0);
    for (index, rows) in row_of.chunks(STRIP).enumerate().rev() {
        let (start, top) = (STRIP * index, rank - rows.iter().flatten().count());
        // The pivot rows are reduced by now, so each clears its column alone.
        let clearing: Vec<u32> = rows.iter().map(|row| row.map_or(0, |r| 1 << (r - top))).collect();
        let masks = masks_of(&strip_of(&panels[start / BLOCK][..top], start), &clearing);
        add_pivot_rows(&mut panels[start.max(first_free) / BLOCK..], 0, &masks, top..rank);
        rank = top;
    }
    row_of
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
fn vectors(panels: &[Panel], pivots: &[Option<usize>], start: usize) -> Vec<[u64; 64]> {
    let mut squares = vec![[0; 64]; (pivots.len() + 63) / 64];
    for (unknown, &pivot) in pivots.iter().enumerate() {
        squares[unknown / 64][unknown % 64] = match pivot {
            Some(row) => bits_from(&panels[start / BLOCK][row], start),
            None => ((unknown / 64 == start / 64) as u64) << (unknown % 64),
        };
    }
    squares.iter_mut().filter(|square| **square != [0; 64]).for_each(transpose);
    squares
}

fn solve(input: &mut BulkReader, out: &mut impl Write) -> io::Result<()> {
    let count = input.number(1..=LARGEST)?;
    let unknowns = input.number(1..=LARGEST)?;
    let mut panels: Vec<_> = (0..=unknowns / BLOCK).map(|_| Panel::with_capacity(count)).collect();
    let mut words = Vec::new();
    for _ in 0..count {
        read_bits(input, unknowns, &mut words)?;
        words.resize(4 * panels.len(), 0);
        for (panel, four) in panels.iter_mut().zip(words.chunks_exact(4)) {
            panel.push(Block(std::array::from_fn(|i| four[i])));
        }
    }
    read_bits(input, count, &mut words)?;
    input.end_line()?;
    for (row, block) in panels[unknowns / BLOCK].iter_mut().enumerate() {
        let constant = (words[row / 64] >> (row % 64)) & 1;
        block.0[unknowns / 64 % 4] |= constant << (unknowns % 64);
    }

    let pivots = eliminate(&mut panels, unknowns + 1);
    if pivots[unknowns].is_some() {
        return writeln!(out, "-1"); // some equations add up to 0 = 1
    }
    let free: Vec<usize> = (0..unknowns).filter(|&col| pivots[col].is_none()).collect();
    writeln!(out, "{}", free.len())?;
    write_vectors(&panels, &pivots[..unknowns], std::iter::once(unknowns).chain(free), out)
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
    panels: &[Panel],
    pivots: &[Option<usize>],
    columns: impl Iterator<Item = usize>,
    out: &mut impl Write,
) -> io::Result<()> {
    let unknowns = pivots.len();
    // The system takes up to 16 MB sooner in a few large writes than in many small ones.
    let mut out = io::BufWriter::with_capacity(1 << 19, out);
    let spelled: [[u8; 8]; 256] =
        std::array::from_fn(|byte| std::array::from_fn(|i| b'0' + ((byte >> i) & 1) as u8));
    let (mut line, mut in_line) = (vec![b'0'; unknowns + 64], [0; LARGEST / 64]);
    let (mut start, mut squares) = (usize::MAX, Vec::new());
    for col in columns {
        if col / 64 * 64 != start {
            start = col / 64 * 64;
            squares = vectors(panels, pivots, start);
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

    fn panels_of(count: usize, columns: usize, words: impl Fn(usize) -> u64) -> Vec<Panel> {
        let word = |row: usize, w: usize| match columns.saturating_sub(64 * w) {
            0 => 0,
            left => words(99 * row + w) & (u64::MAX >> (64 - left.min(64))),
        };
        let block = |row: usize, b: usize| Block(std::array::from_fn(|i| word(row, 4 * b + i)));
        (0..=columns / BLOCK).map(|b| (0..count).map(|row| block(row, b)).collect()).collect()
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
            let panel = equations.map(|equation| Block([equation, 0, 0, 0])).to_vec();
            let pivots = eliminate(&mut [panel], 4);
            let free = pivots[..3].iter().filter(|pivot| pivot.is_none()).count();
            assert_eq!((pivots[3].is_none() as usize) << free, (0..8).filter(holds).count());
        }
    }

    #[test]
    fn every_vector_satisfies_every_equation() {
        for columns in [2, 32, 33, 64, 65, 256, 257, 600] {
            for (count, allowed) in
                [(1, u64::MAX), (40, 0xff0f), (300, u64::MAX), (300, 0xa5a5), (590, !2)]
            {
                let given = panels_of(count, columns, |seed| scrambled(seed) & allowed);
                let mut reduced = given.clone();
                let pivots = eliminate(&mut reduced, columns);
                for col in (0..columns).filter(|&col| pivots[col].is_none()) {
                    let squares = vectors(&reduced, &pivots[..columns], col / 64 * 64);
                    assert_eq!((squares[col / 64][col % 64] >> (col % 64)) & 1, 1);
                    for row in 0..count {
                        let words = given.iter().flat_map(|panel| panel[row].0);
                        let products = words.zip(&squares).map(|(word, of)| word & of[col % 64]);
                        assert_eq!(products.map(u64::count_ones).sum::<u32>() % 2, 0);
                    }
                }
            }
        }
    }
}
