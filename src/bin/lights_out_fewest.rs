//! Lights Out (熄灯问题) in the fewest presses, on boards of up to 180 a side.
//! Our own problem: its statement is [the lesson](../../testdata/lights_out_fewest/README.md).
//!
//! Input: `rows cols`, then one line a row: `cols` digits 0 or 1, with or without blanks or commas.
//! Output: `IMPOSSIBLE`, or the fewest presses and then that solution, one row a line; among
//! equals, the least as a row-major string. `--help` lists the options.
//!
//! Glossary:
//!
//! - nullity: the number d of free presses in the first row. A solvable board has 2^d solutions.
//! - choice: d bits, one for each free press. The leftmost press is the highest bit.
//! - term: a cell's mask, the free presses that flip it, and its weight: -1 if choice 0 presses
//!   it, else +1. Cells with the same mask merge into one term.
//! - score: the cells left alone less the cells pressed. The best choice has the highest.
//! - block: 2^17 choices that share their high bits. It is scored in the cache.
//! - lanes: 16 scores side by side, which fill one AVX2 register.
//!
//! Idea: a choice scores the sum of the weights, each negated if `mask & choice` has an odd number
//! of ones. For all choices at once that is a Walsh–Hadamard transform (`binary_table` has it
//! plain), whose cost does not depend on the size of the board. It would not fit in memory, so do
//! it a block at a time, keep only each block's best score, and look inside the winner last.
//!
//! Complexity: about 2^d vector additions, in under a megabyte a thread.

#![deny(unsafe_op_in_unsafe_fn)]

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Instant;

/// The score of 180 × 180 cells still fits an `i16`.
const LONGEST_SIDE: usize = 180;
const LARGEST_NULLITY: usize = 44;

// ---- From a board to its terms ----

/// A press that depends on the choice: the XOR of bit 0 and of the bits above that are chosen.
type Press = u64;

/// The presses that `first_row` forces, and one more row: what stays lit.
fn chase(lights: &[Vec<u8>], first_row: Vec<Press>) -> Vec<Vec<Press>> {
    let cols = first_row.len();
    let mut presses = vec![vec![0; cols], first_row];
    for (r, row) in lights.iter().enumerate() {
        let (above, here) = (&presses[r], &presses[r + 1]);
        let around = |c: usize| here[c.max(1) - 1..cols.min(c + 2)].iter().fold(0, |a, b| a ^ b);
        let below = (0..cols).map(|c| row[c] as Press ^ above[c] ^ around(c)).collect();
        presses.push(below);
    }
    presses.split_off(1)
}

/// One equation for each light of the last row. Entry 0 is its right-hand side, and entry `c + 1`
/// tells whether press c of the first row flips it.
fn equations(lights: &[Vec<u8>]) -> Vec<Vec<bool>> {
    let cols = lights[0].len();
    let mut equations = vec![Vec::new(); cols];
    for first in (0..cols).step_by(63) {
        // One chase follows 63 presses, each in a bit of its own.
        let followed = first..cols.min(first + 63);
        let bit = |c: usize| if followed.contains(&c) { 2 << (c - first) } else { 0 };
        let still_lit = &chase(lights, (0..cols).map(bit).collect())[lights.len()];
        for (equation, light) in equations.iter_mut().zip(still_lit) {
            let entries = (first > 0) as usize..=followed.len();
            equation.extend(entries.map(|entry| (light >> entry) & 1 == 1));
        }
    }
    equations
}

/// For each entry, the equation that ends in it. So a press is either free, or follows from those
/// to its left, and comparing choices compares solutions. One that ends in entry 0 says 0 = 1.
fn eliminate(equations: Vec<Vec<bool>>) -> Vec<Option<Vec<bool>>> {
    let mut pivots: Vec<Option<Vec<bool>>> = vec![None; equations.len() + 1];
    for mut equation in equations {
        while let Some(last) = equation.iter().rposition(|&entry| entry) {
            match &pivots[last] {
                Some(pivot) => equation.iter_mut().zip(pivot).for_each(|(a, b)| *a ^= b),
                None => pivots[last] = Some(std::mem::take(&mut equation)),
            }
        }
    }
    pivots
}

/// The first row of every solution at once.
fn first_row(pivots: &[Option<Vec<bool>>], nullity: usize) -> Vec<Press> {
    let (mut known, mut next_free): (Vec<Press>, Press) = (vec![1], 2 << nullity);
    for pivot in &pivots[1..] {
        known.push(match pivot {
            Some(equation) => {
                known.iter().zip(equation).fold(0, |sum, (&k, &on)| sum ^ (k * on as Press))
            }
            None => {
                next_free /= 2;
                next_free
            }
        });
    }
    known.split_off(1)
}

fn sign(mask: u64, choice: u64) -> i16 {
    1 - 2 * ((mask & choice).count_ones() % 2) as i16
}

/// Each mask with its weight.
fn terms(presses: &[Vec<Press>]) -> BTreeMap<u64, i16> {
    let mut terms = BTreeMap::new();
    for &press in presses.iter().flatten() {
        *terms.entry(press >> 1).or_insert(0) += sign(press, 1);
    }
    terms.retain(|_, weight| *weight != 0);
    terms
}

// ---- One block, plainly ----

/// The least of the best choices in a block of 2^bits.
fn best_in_block(terms: &BTreeMap<u64, i16>, block: u32, bits: usize) -> u64 {
    let first = (block as u64) << bits;
    let mut scores = vec![0; 1 << bits];
    for (&mask, weight) in terms {
        scores[mask as usize % (1 << bits)] += weight * sign(mask, first);
    }
    for half in (0..bits).map(|level| 1 << level) {
        for pair in scores.chunks_exact_mut(2 * half) {
            let (low, high) = pair.split_at_mut(half);
            low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
        }
    }
    first + (0..1 << bits).min_by_key(|&low| Reverse(scores[low])).unwrap_or(0) as u64
}

// ---- One block, fast ----

/// The low bits of a choice pick its lane, then its slot in a part, then its part in the block.
/// A part fills half of a 32 KB first-level cache.
const LANE_BITS: usize = 4;
const SLOT_BITS: usize = 9;
const PART_BITS: usize = 4;
const BLOCK_BITS: usize = LANE_BITS + SLOT_BITS + PART_BITS;
const LANES: usize = 1 << LANE_BITS;
const SLOTS: usize = 1 << SLOT_BITS;
const PARTS: usize = 1 << PART_BITS;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes([i16; LANES]);

const ZERO: Lanes = Lanes([0; LANES]);

/// The arithmetic of the inner loops, lane by lane.
trait Simd: Copy {
    fn add(self, a: Lanes, b: Lanes) -> Lanes;
    fn sub(self, a: Lanes, b: Lanes) -> Lanes;
    fn abs(self, a: Lanes) -> Lanes;
    fn max(self, a: Lanes, b: Lanes) -> Lanes;
}

#[derive(Clone, Copy)]
struct Portable;

impl Simd for Portable {
    fn add(self, a: Lanes, b: Lanes) -> Lanes {
        Lanes(std::array::from_fn(|lane| a.0[lane] + b.0[lane]))
    }
    fn sub(self, a: Lanes, b: Lanes) -> Lanes {
        Lanes(std::array::from_fn(|lane| a.0[lane] - b.0[lane]))
    }
    fn abs(self, a: Lanes) -> Lanes {
        Lanes(a.0.map(i16::abs))
    }
    fn max(self, a: Lanes, b: Lanes) -> Lanes {
        Lanes(std::array::from_fn(|lane| a.0[lane].max(b.0[lane])))
    }
}

/// A term with the lanes' bits already transformed.
struct Spread {
    /// The weight for each lane, and its negation.
    weights: [Lanes; 2],
    block_mask: u32,
    slot: u16,
}

/// The two spare slots keep the parts from competing for the same places in the cache.
type Part = [Lanes; SLOTS + 2];
/// Takes the terms of each part, a block, and room to work in. Returns the block's best score.
type Kernel = fn(&[Vec<Spread>; PARTS], u32, &mut [Part]) -> i16;

fn spread(terms: &BTreeMap<u64, i16>) -> [Vec<Spread>; PARTS] {
    let mut parts: [Vec<Spread>; PARTS] = Default::default();
    for (&mask, &weight) in terms {
        let lanes =
            |weight: i16| Lanes(std::array::from_fn(|lane| weight * sign(mask, lane as u64)));
        parts[(mask >> (LANE_BITS + SLOT_BITS)) as usize % PARTS].push(Spread {
            weights: [weight, -weight].map(lanes),
            block_mask: (mask >> BLOCK_BITS) as u32,
            slot: ((mask >> LANE_BITS) as usize % SLOTS) as u16,
        });
    }
    parts
}

/// Three levels of the transform, in registers.
#[inline(always)]
fn butterflies(simd: impl Simd, mut eight: [Lanes; 8]) -> [Lanes; 8] {
    // Each round pairs neighbours and rotates the bits of the index; three restore the order.
    for _ in 0..3 {
        let [a, b, c, d, e, f, g, h] = eight;
        let (sum, diff) = (|a, b| simd.add(a, b), |a, b| simd.sub(a, b));
        eight = [
            sum(a, b),
            sum(c, d),
            sum(e, f),
            sum(g, h),
            diff(a, b),
            diff(c, d),
            diff(e, f),
            diff(g, h),
        ];
    }
    eight
}

#[inline(always)]
fn gather(at: impl Fn(usize) -> Lanes) -> [Lanes; 8] {
    [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)]
}

/// Three levels of the transform on a whole part, among slots that are `STEP` apart.
#[inline(always)]
fn pass<const STEP: usize>(simd: impl Simd, part: &mut Part) {
    for group in part.chunks_exact_mut(8 * STEP) {
        for first in 0..STEP {
            let eight = butterflies(simd, gather(|i| group[first + i * STEP]));
            for i in 0..8 {
                group[first + i * STEP] = eight[i];
            }
        }
    }
}

#[inline(always)]
fn best_score(simd: impl Simd, terms: &[Vec<Spread>; PARTS], block: u32, room: &mut [Part]) -> i16 {
    let parts = &mut room[..PARTS];
    for (part, terms) in parts.iter_mut().zip(terms) {
        part.fill(ZERO);
        for term in terms {
            let weights = term.weights[(term.block_mask & block).count_ones() as usize % 2];
            let slot = &mut part[term.slot as usize % SLOTS];
            *slot = simd.add(*slot, weights);
        }
        pass::<1>(simd, part);
        pass::<8>(simd, part);
        pass::<64>(simd, part);
    }
    // The last four levels run across the parts, and store nothing.
    let mut best = Lanes([i16::MIN; LANES]);
    let (low_parts, high_parts) = parts.split_at(8);
    for slot in 0..SLOTS {
        let low = butterflies(simd, gather(|i| low_parts[i][slot]));
        let high = butterflies(simd, gather(|i| high_parts[i][slot]));
        for i in 0..8 {
            // The greater of a + b and a - b is a + |b|.
            best = simd.max(best, simd.add(low[i], simd.abs(high[i])));
        }
    }
    best.0.iter().fold(i16::MIN, |best, &score| best.max(score))
}

const PORTABLE_KERNEL: Kernel = |terms, block, room| best_score(Portable, terms, block, room);

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{best_score, Kernel, Lanes, Part, Simd, Spread, PARTS};
    use std::arch::x86_64::*;
    use std::mem::transmute;

    /// Only `score` makes one, so to hold one proves that the processor has AVX2.
    #[derive(Clone, Copy)]
    struct Avx2;

    macro_rules! by_instruction {
        ($($name:ident($($lanes:ident),+) = $instruction:ident;)+) => {$(
            #[inline(always)]
            fn $name(self, $($lanes: Lanes),+) -> Lanes {
                // SAFETY: `self` proves AVX2, and any 32 bytes are valid as either type.
                unsafe {
                    let result = $instruction($(transmute::<Lanes, __m256i>($lanes)),+);
                    transmute::<__m256i, Lanes>(result)
                }
            }
        )+};
    }

    impl Simd for Avx2 {
        by_instruction! {
            add(a, b) = _mm256_add_epi16;
            sub(a, b) = _mm256_sub_epi16;
            abs(a) = _mm256_abs_epi16;
            max(a, b) = _mm256_max_epi16;
        }
    }

    #[target_feature(enable = "avx2,popcnt")]
    unsafe fn score(terms: &[Vec<Spread>; PARTS], block: u32, room: &mut [Part]) -> i16 {
        best_score(Avx2, terms, block, room)
    }

    pub(super) fn kernel() -> Option<Kernel> {
        // SAFETY: the kernel is handed out only if the processor has both features.
        let kernel: Kernel = |terms, block, room| unsafe { score(terms, block, room) };
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(kernel)
    }
}

fn fastest_kernel() -> Kernel {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = avx2::kernel() {
        return kernel;
    }
    PORTABLE_KERNEL
}

// ---- All blocks ----

#[derive(Clone, Copy)]
struct Options {
    threads: usize,
    kernel: Kernel,
    quiet: bool,
}

/// `progress` is told, on the calling thread, what fraction of the blocks has been taken.
fn best_choice(
    terms: &BTreeMap<u64, i16>,
    nullity: usize,
    options: Options,
    mut progress: impl FnMut(f64),
) -> u64 {
    if nullity <= BLOCK_BITS {
        return best_in_block(terms, 0, nullity);
    }
    let (parts, blocks) = (spread(terms), 1 << (nullity - BLOCK_BITS));
    let next_block = AtomicU32::new(0);
    let work = |progress: &mut dyn FnMut(f64)| {
        // Among equal scores the least block wins, whichever thread meets it.
        let (mut best, mut room) = ((i16::MIN, Reverse(0)), vec![[ZERO; SLOTS + 2]; PARTS]);
        loop {
            let block = next_block.fetch_add(1, Ordering::Relaxed);
            if block >= blocks {
                return best;
            }
            best = best.max(((options.kernel)(&parts, block, &mut room), Reverse(block)));
            progress((block + 1) as f64 / blocks as f64);
        }
    };
    let (_, Reverse(block)) = thread::scope(|scope| {
        // If the system refuses a thread, the others take its blocks.
        let helpers: Vec<_> = (1..options.threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, || work(&mut |_| {})).ok())
            .collect();
        let own = work(&mut progress);
        helpers
            .into_iter()
            .map(|helper| helper.join().expect("no block panics"))
            .fold(own, Ord::max)
    });
    best_in_block(terms, block, BLOCK_BITS)
}

/// The shortest solution, if there is any. The error is a nullity that is out of reach.
fn solve(
    lights: &[Vec<u8>],
    options: Options,
    progress: impl FnMut(f64),
) -> Result<Option<Vec<Vec<Press>>>, usize> {
    let pivots = eliminate(equations(lights));
    let nullity = pivots[1..].iter().filter(|pivot| pivot.is_none()).count();
    if pivots[0].is_some() {
        return Ok(None);
    } else if nullity > LARGEST_NULLITY {
        return Err(nullity);
    }
    let mut presses = chase(lights, first_row(&pivots, nullity));
    presses.pop();
    let choice = best_choice(&terms(&presses), nullity, options, progress);
    for press in presses.iter_mut().flatten() {
        *press = (sign(*press, 2 * choice + 1) < 0) as Press;
    }
    Ok(Some(presses))
}

// ---- The command line ----

const HELP: &str = "\
Solves Lights Out in the fewest presses. Reads `rows cols` (1 to 180), then the rows of 0s and 1s.

usage: lights_out_fewest [OPTION...] < INPUT

  --threads N   use N threads (default: one a core)
  --scalar      do not use AVX2
  --quiet       report no progress on stderr
  --help        print this text";

/// `None` asks for the help text.
fn parse_options(mut args: impl Iterator<Item = String>) -> Result<Option<Options>, String> {
    let threads = thread::available_parallelism().map_or(1, |cores| cores.get());
    let mut options = Options { threads, kernel: fastest_kernel(), quiet: false };
    while let Some(arg) = args.next() {
        match arg.split_once('=').map_or((&*arg, None), |(name, value)| (name, Some(value))) {
            ("--threads", attached) => {
                let value = attached.map(String::from).or_else(|| args.next()).unwrap_or_default();
                let threads = value.parse().ok().filter(|threads| (1..=1024).contains(threads));
                options.threads = threads.ok_or("--threads takes a number from 1 to 1024")?;
            }
            ("--scalar", None) => options.kernel = PORTABLE_KERNEL,
            ("--quiet", None) => options.quiet = true,
            ("--help" | "-h", None) => return Ok(None),
            _ => return Err(format!("unknown option {:?}; try --help", arg)),
        }
    }
    Ok(Some(options))
}

/// The report that is due at this many seconds: the first at two, then ever less often.
fn report(due: &mut f64, done: f64, seconds: f64) -> Option<String> {
    if seconds < *due {
        return None;
    }
    *due = seconds + (seconds / 2.0).clamp(2.0, 60.0);
    let left = match (seconds * (1.0 - done) / done).ceil() as u64 {
        left @ 0..=119 => format!("{} s", left),
        left => format!("{} min", (left + 30) / 60),
    };
    Some(format!("{:.1}% done, about {} left", 100.0 * done, left))
}

fn run(input: &mut BulkReader, out: &mut impl Write) -> io::Result<()> {
    let refusal = |message: String| io::Error::new(io::ErrorKind::Other, message);
    let args = std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
    let options = match parse_options(args).map_err(refusal)? {
        Some(options) => options,
        None => return writeln!(out, "{}", HELP),
    };
    let lights = read_board(input)?;
    let (start, mut due) = (Instant::now(), 2.0);
    let progress = |done| {
        let line = report(&mut due, done, start.elapsed().as_secs_f64());
        line.filter(|_| !options.quiet).iter().for_each(|line| note(line));
    };
    let presses = match solve(&lights, options, progress) {
        Ok(Some(presses)) => presses,
        Ok(None) => return writeln!(out, "IMPOSSIBLE"),
        Err(nullity) => {
            let advice = "lights_out_large finds a solution, though not the shortest";
            let limit =
                format!("the nullity is {}, above the limit of {}", nullity, LARGEST_NULLITY);
            return Err(refusal(format!("{}; {}", limit, advice)));
        }
    };
    writeln!(out, "{}", presses.iter().flatten().sum::<Press>())?;
    for row in presses {
        writeln!(out, "{}", row.iter().map(Press::to_string).collect::<String>())?;
    }
    Ok(())
}

fn read_board(input: &mut BulkReader) -> io::Result<Vec<Vec<u8>>> {
    let rows = input.number("a number of rows", LONGEST_SIDE)?;
    let cols = input.number("a number of columns", LONGEST_SIDE)?;
    input.end_line()?;
    let mut lights = Vec::new();
    for _ in 0..rows {
        let mut words = Vec::new();
        input.row(cols, &mut words)?;
        input.end_line()?;
        lights.push((0..cols).map(|c| (words[c / 64] >> (c % 64)) as u8 & 1).collect());
    }
    Ok(lights)
}

// ---- Bulk reader: the same in the tuned solvers; edit it in scripts/template/bulk.rs ----

use bulk::*;

fn main() {
    serve(HELP)
}

/// The usual reader copies every line and looks at every character. This one packs digits straight
/// from its buffer.
pub mod bulk {
    use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Result, Write};

    /// A solution that has options defines its own.
    pub const HELP: &str = "";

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
                    Some(0xfe | 0xff) if self.transcode_utf16()? => continue,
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

        /// If a byte-order mark of UTF-16 comes next, turns all the input into UTF-8.
        fn transcode_utf16(&mut self) -> Result<bool> {
            let unit = match self.source.buffer() {
                [0xff, 0xfe, ..] => u16::from_le_bytes,
                [0xfe, 0xff, ..] => u16::from_be_bytes,
                _ => return Ok(false),
            };
            let mut bytes = Vec::new();
            self.source.read_to_end(&mut bytes)?;
            let units = bytes.chunks_exact(2).map(|two| unit([two[0], two[1]]));
            let text: String = char::decode_utf16(units).map(|c| c.unwrap_or('\u{fffd}')).collect();
            *self.source.get_mut() = Box::new(io::Cursor::new(text));
            Ok(true)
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

    /// Like `eprintln!`, which would panic if stderr were closed.
    pub fn note(text: &str) {
        let _ = writeln!(io::stderr(), "{}", text);
    }

    pub fn serve(help: &str) {
        if help.is_empty() && std::env::args_os().len() > 1 {
            note("warning: this program has no options, and ignores its arguments");
        }
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
        let source = BufReader::with_capacity(1 << 16, Box::new(io::stdin()) as Box<dyn Read>);
        let mut input = BulkReader { source, line_ends: [0; 2] };
        match super::run(&mut input, &mut out).and(out.flush()) {
            // Look only at what has arrived: the writer may never close the input.
            Ok(()) if !String::from_utf8_lossy(input.source.buffer()).chars().all(blank) => {
                let _ = input.skip_blanks(true);
                note(&format!("warning: {}", input.error("text follows the last case")));
            }
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                note(&format!("error: {}", error));
                std::process::exit(2);
            }
            _ => {}
        }
    }
}

// ---- End of the bulk reader ----

#[cfg(test)]
mod tests {
    use super::*;

    fn options(args: &str) -> Options {
        parse_options(args.split_whitespace().map(String::from)).unwrap().unwrap()
    }

    #[test]
    fn all_lit_squares_match_oeis_a075464() {
        let fewest = |n: usize| -> Press {
            let presses = solve(&vec![vec![1; n]; n], options(""), |_| {});
            presses.unwrap().unwrap().iter().flatten().sum()
        };
        assert_eq!((1..=9).map(fewest).collect::<Vec<_>>(), [1, 4, 5, 4, 15, 28, 33, 40, 25]);
    }

    #[test]
    fn both_kernels_find_the_plain_transforms_least_best_choice() {
        let mut state = 1u64;
        // Few terms make many ties, and heavy ones come near the limit of an i16.
        for (count, heaviest) in [(1, 32400), (3, 1), (9, 1), (20, 1600), (3000, 2)] {
            let mut term = |_| {
                state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                (state >> 44, heaviest * sign(state, 1 << 40))
            };
            let terms = (0..count).map(&mut term).collect();
            for args in ["--threads 1", "--scalar --threads 3"] {
                let choice = best_choice(&terms, 20, options(args), |_| {});
                assert_eq!(choice, best_in_block(&terms, 0, 20));
            }
        }
    }

    #[test]
    fn progress_starts_at_two_seconds_and_thins_out() {
        let mut due = 2.0;
        let mut line = |done, seconds| report(&mut due, done, seconds).unwrap_or_default();
        assert_eq!(line(0.1, 1.9), "");
        assert_eq!(line(0.25, 2.0), "25.0% done, about 6 s left");
        assert_eq!(line(0.3, 3.9), "");
        assert_eq!(line(0.5, 600.0), "50.0% done, about 10 min left");
    }
}
