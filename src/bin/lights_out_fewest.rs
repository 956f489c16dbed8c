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
//! - class: the cells with one parity of row and one of column. There are four.
//! - index: the bits of a choice that a class can tell apart, about d/2 of them.
//! - entry: an index, with the score that its class gets from it.
//! - threshold: the score above which a class's list has every entry.
//! - leader, runner-up: the classes with the highest and the second highest score under a choice.
//! - block: 2^17 indexes that share their high bits. It is scored in the cache.
//! - lanes: 16 scores side by side, which fill one AVX2 register.
//!
//! Idea: meet in the middle, with branch and bound. A Walsh–Hadamard transform (`binary_table` has
//! it plain) scores all indexes of a class, and we list the best entries. Two classes' entries
//! nearly fix a choice. If the leader scores L and the runner-up R, the total is at most L + 3R, so
//! only pairs of high entries can beat the best choice so far. Upper bounds on the other two
//! classes' scores rule out nearly all of those.
//!
//! Complexity: about 2^(d/2) steps for each transform and for the pairs, as measured; 2^d at worst.

#![deny(unsafe_op_in_unsafe_fn)]

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::thread;
use std::time::Instant;

const LONGEST_SIDE: usize = 180;
/// A choice fits a `u64`.
const LARGEST_NULLITY: usize = 64;

enum Answer {
    Presses(Vec<Vec<bool>>),
    Impossible,
    OutOfReach { nullity: usize },
}

fn fewest_presses(lights: &[Vec<u8>], workers: &Workers) -> Answer {
    let pivots = gaussian_elimination(equations(lights));
    let nullity = pivots[1..].iter().filter(|pivot| pivot.is_none()).count();
    if pivots[0].is_some() {
        return Answer::Impossible;
    } else if nullity > LARGEST_NULLITY {
        return Answer::OutOfReach { nullity };
    }
    let mut presses = chase(lights, general_solution(&pivots, nullity));
    presses.pop();
    let choice = best_choice(&terms_by_class(&presses), workers);
    let is_made = |press: &Press| (press & 1 == 1) != is_odd((press >> 1) as u64 & choice);
    Answer::Presses(presses.iter().map(|row| row.iter().map(is_made).collect()).collect())
}

// ---- From a board to its terms ----

/// A press that depends on the choice: the XOR of bit 0 and of the bits above that are chosen.
type Press = u128;
/// Each mask with its weight.
type Terms = BTreeMap<u64, i16>;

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
    for first in (0..cols).step_by(127) {
        // One chase follows 127 presses, each in a bit of its own.
        let followed = first..cols.min(first + 127);
        let bit = |c: usize| if followed.contains(&c) { 2 << (c - first) } else { 0 };
        let still_lit = &chase(lights, (0..cols).map(bit).collect())[lights.len()];
        for (equation, light) in equations.iter_mut().zip(still_lit) {
            let entries = (first > 0) as usize..=followed.len();
            equation.extend(entries.map(|entry| (light >> entry) & 1 == 1));
        }
    }
    equations
}

/// For each entry, the equation whose pivot it is. Pivots are taken from the right, so a press is
/// either free or follows from those to its left, and comparing choices compares solutions. A pivot
/// in entry 0 says 0 = 1.
fn gaussian_elimination(equations: Vec<Vec<bool>>) -> Vec<Option<Vec<bool>>> {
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

/// The first row of every solution at once, by substitution.
fn general_solution(pivots: &[Option<Vec<bool>>], nullity: usize) -> Vec<Press> {
    let (mut known, mut next_free): (Vec<Press>, Press) = (vec![1], 2 << nullity);
    for pivot in &pivots[1..] {
        known.push(match pivot {
            Some(equation) => {
                let sources = known.iter().zip(equation).filter(|&(_, &counts)| counts);
                sources.fold(0, |sum, (source, _)| sum ^ source)
            }
            None => {
                next_free /= 2;
                next_free
            }
        });
    }
    known.split_off(1)
}

/// Without what adds the same to every score: the mask 0, and weights that cancel.
fn terms_by_class(presses: &[Vec<Press>]) -> [Terms; 4] {
    let mut classes: [Terms; 4] = Default::default();
    for (r, row) in presses.iter().enumerate() {
        for (c, press) in row.iter().enumerate() {
            let weight = classes[2 * (r % 2) + c % 2].entry((press >> 1) as u64).or_insert(0);
            *weight += if press & 1 == 1 { -1 } else { 1 };
        }
    }
    for terms in &mut classes {
        terms.retain(|&mask, &mut weight| mask != 0 && weight != 0);
    }
    classes
}

// ---- Linear algebra on words ----

fn is_odd(bits: u64) -> bool {
    bits.count_ones() % 2 == 1
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Bit i tells whether `words[i]` and `other` share an odd number of ones.
fn parities(words: &[u64], other: u64) -> u64 {
    words.iter().rev().fold(0, |bits, word| bits << 1 | is_odd(word & other) as u64)
}

/// Gauss-Jordan elimination, which gives the *dual basis* of the masks: for each, a choice in the
/// span of `space` that flips it and no other independent mask. A mask that depends on those before
/// it gets 0. What stays in `space` is the null space, which flips none. Lower choices pivot first.
fn gauss_jordan(masks: &[u64], space: &mut Vec<u64>) -> Vec<u64> {
    let mut dual_basis = Vec::new();
    for &mask in masks {
        let flipping = space.iter().position(|choice| is_odd(choice & mask));
        let pivot = flipping.map_or(0, |place| space.remove(place));
        if pivot != 0 {
            let others = dual_basis.iter_mut().chain(space.iter_mut());
            others.filter(|other| is_odd(**other & mask)).for_each(|other| *other ^= pivot);
        }
        dual_basis.push(pivot);
    }
    dual_basis
}

/// A basis among the masks, and its dual basis.
fn basis_and_dual(masks: &[u64]) -> (Vec<u64>, Vec<u64>) {
    let mut whole_space = (0..64).map(|bit| 1 << bit).collect();
    let pairs = masks.iter().zip(gauss_jordan(masks, &mut whole_space));
    pairs.filter(|&(_, dual)| dual != 0).unzip()
}

// ---- One class ----

#[derive(Clone, Copy)]
struct Entry {
    score: i16,
    /// No class of a board within our limits has more than 32 bits.
    index: u32,
}

struct Class {
    /// Its index is the parities of these masks with the choice.
    basis: Vec<u64>,
    /// With masks that apply to the index.
    terms: Terms,
    cells: i32,
    /// Its cells, 64 a word. For each byte of an index and each value of it: those that it flips.
    /// The first byte's rows start from the cells that index 0 presses.
    flips: [Vec<Vec<u64>>; 4],
}

impl Class {
    fn new(terms: &Terms) -> Class {
        let (basis, dual) = basis_and_dual(&terms.keys().copied().collect::<Vec<_>>());
        let terms: Terms = terms.iter().map(|(&mask, &w)| (parities(&dual, mask), w)).collect();
        let mut cells = Vec::new();
        for (&mask, &weight) in &terms {
            cells.extend((0..weight.abs()).map(|_| (mask, weight < 0)));
        }
        let pack = |is_set: &dyn Fn(u64, bool) -> bool| -> Vec<u64> {
            let add =
                |word, &(mask, pressed): &(u64, bool)| word << 1 | is_set(mask, pressed) as u64;
            cells.chunks(64).map(|some| some.iter().fold(0, add)).collect()
        };
        let flips = std::array::from_fn(|byte| {
            let mut rows = vec![pack(&|_, pressed| pressed && byte == 0)];
            for bit in 8 * byte..basis.len().min(8 * byte + 8) {
                let flipped = pack(&|mask, _| mask >> bit & 1 == 1);
                for value in 0..rows.len() {
                    rows.push(rows[value].iter().zip(&flipped).map(|(a, b)| a ^ b).collect());
                }
            }
            rows
        });
        Class { basis, terms, cells: cells.len() as i32, flips }
    }

    fn index(&self, choice: u64) -> u32 {
        parities(&self.basis, choice) as u32
    }

    fn blocks(&self) -> usize {
        1 << self.basis.len().saturating_sub(BLOCK_BITS)
    }

    fn score(&self, index: u32) -> i32 {
        let [a, b, c, d] = [0, 1, 2, 3].map(|i| &self.flips[i][index.to_le_bytes()[i] as usize]);
        let pressed = a.iter().zip(b).zip(c).zip(d).map(|(((a, b), c), d)| a ^ b ^ c ^ d);
        self.cells - 2 * pressed.map(|word| word.count_ones() as u64).sum::<u64>() as i32
    }

    /// Hands over every entry above the `threshold`, which may rise meanwhile, a block at a time.
    fn scan(&self, workers: &Workers, threshold: &AtomicI32, take: impl Fn(&mut [Entry]) + Sync) {
        let (parts, size) = (lane_terms(&self.terms), 1u64 << self.basis.len());
        let new_scratch = || (vec![[ZERO; SLOTS + 2]; PARTS], Vec::new());
        workers.parallel_for(
            "scoring a class",
            self.blocks(),
            new_scratch,
            |number, (scratch, found)| {
                let block = Block {
                    parts: &parts,
                    number: number as u32,
                    threshold: threshold.load(Relaxed) as i16,
                };
                found.clear();
                (workers.options.kernel)(&block, scratch, found);
                found.retain(|entry| u64::from(entry.index) < size);
                take(found);
            },
        );
    }

    /// At most `length` of its best entries.
    fn list(&self, workers: &Workers, length: usize) -> List {
        let (kept, threshold) = (Mutex::new((Vec::new(), 0)), AtomicI32::new(-self.cells - 1));
        let shorten = |entries: &mut Vec<Entry>, length: usize| {
            if entries.len() > length {
                entries.select_nth_unstable_by_key(length, |entry| Reverse(entry.score));
                threshold.fetch_max(entries[length].score.into(), Relaxed);
            }
            entries.retain(|entry| i32::from(entry.score) > threshold.load(Relaxed));
        };
        self.scan(workers, &threshold, |found| {
            let (entries, blocks_seen) = &mut *kept.lock().expect("no thread panics");
            entries.extend_from_slice(found);
            *blocks_seen += 1;
            // The first blocks get only their share of the list, so the threshold rises early.
            let portion = (length / self.blocks()).max(1) * 2 * *blocks_seen;
            let capacity = portion.clamp(length / 16 + 1, length);
            if entries.len() > 2 * capacity {
                shorten(entries, capacity);
            }
        });
        let (mut entries, _) = kept.into_inner().expect("no thread panics");
        shorten(&mut entries, length);
        entries.sort_unstable_by_key(|entry| Reverse(entry.score));
        List::new(entries, threshold.into_inner(), self.basis.len())
    }
}

/// The low bits of an index, its *bucket*, choose its upper bound.
const BUCKET_BITS: usize = 20;

struct List {
    /// Every entry above the threshold, the best first.
    entries: Vec<Entry>,
    threshold: i32,
    best: i32,
    /// For each bucket, a score that none of its indexes exceeds, in steps above the threshold.
    upper_bounds: Vec<u8>,
    step: i32,
}

impl List {
    fn new(entries: Vec<Entry>, threshold: i32, bits: usize) -> List {
        let best = entries.first().map_or(threshold, |entry| entry.score.into());
        let (mut upper_bounds, step) =
            (vec![0; 1 << bits.min(BUCKET_BITS)], (best - threshold) / 255 + 1);
        for entry in entries.iter().rev() {
            upper_bounds[bucket_of(entry.index)] =
                ((i32::from(entry.score) - threshold + step - 1) / step) as u8;
        }
        List { entries, threshold, best, upper_bounds, step }
    }

    fn upper_bound(&self, index: u32) -> i32 {
        self.threshold + self.step * i32::from(self.upper_bounds[bucket_of(index)])
    }

    fn down_to(&self, score: i32) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| i32::from(entry.score) >= score)]
    }
}

fn bucket_of(index: u32) -> usize {
    index as usize % (1 << BUCKET_BITS)
}

// ---- Pairs of classes ----

/// A pair of indexes maps to a choice, and to the indexes of the two classes outside the pair.
/// The map is linear, so the image of a pair is the XOR of the images of its bits.
#[derive(Clone, Copy, Default)]
struct Image {
    choice: u64,
    third: u32,
    fourth: u32,
}

impl Image {
    fn xor(self, other: Image) -> Image {
        Image {
            choice: self.choice ^ other.choice,
            third: self.third ^ other.third,
            fourth: self.fourth ^ other.fourth,
        }
    }

    /// The image of an index, given that of each of its bits.
    fn of(index: u64, bits: &[Image]) -> Image {
        set_bits(index).fold(Image::default(), |sum, bit| sum.xor(bits[bit]))
    }
}

/// Each entry's score and image. Neighbours in this order look up neighbouring bounds.
fn in_bucket_order(entries: &[Entry], bits: &[Image]) -> Vec<(i32, Image)> {
    let with_image = |entry: &Entry| (entry.score.into(), Image::of(entry.index.into(), bits));
    let mut images: Vec<_> = entries.iter().map(with_image).collect();
    images.sort_unstable_by_key(|(_, image)| bucket_of(image.third));
    images
}

/// The four classes in one order, of which the last two are not told apart.
struct Pair {
    leader: usize,
    runner_up: usize,
    third: usize,
    fourth: usize,
    leaders_bits: Vec<Image>,
    runner_ups_bits: Vec<Image>,
    /// A basis of the choices that neither class sees. Most boards have at most one.
    null_bits: Vec<Image>,
}

impl Pair {
    /// `space` spans the choices that are searched.
    fn new(leader: usize, runner_up: usize, classes: &[Class], space: &[u64]) -> Pair {
        let outside: Vec<_> =
            (0..4).filter(|&class| class != leader && class != runner_up).collect();
        let (third, fourth) = (outside[0], outside[1]);
        let image = |&choice: &u64| Image {
            choice,
            third: classes[third].index(choice),
            fourth: classes[fourth].index(choice),
        };
        // Two indexes that contradict each other give some other choice, which does no harm.
        let masks = [&classes[leader].basis[..], &classes[runner_up].basis].concat();
        let mut null_space = space.to_vec();
        let mut leaders_bits: Vec<_> =
            gauss_jordan(&masks, &mut null_space).iter().map(image).collect();
        let runner_ups_bits = leaders_bits.split_off(classes[leader].basis.len());
        let null_bits = null_space.iter().map(image).collect();
        Pair { leader, runner_up, third, fourth, leaders_bits, runner_ups_bits, null_bits }
    }
}

/// Runs of entries with one score, short enough to keep all threads busy.
fn batches(mut entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    std::iter::from_fn(move || {
        let score = entries.first()?.score;
        let length = entries.iter().take(16384).take_while(|entry| entry.score == score).count();
        let (batch, rest) = entries.split_at(length);
        entries = rest;
        Some(batch)
    })
}

/// The places that pass, as bits. With no branch, the processor makes many look-ups at once.
fn filter_to_bits(places: impl Iterator<Item = usize>, passes: impl Fn(usize) -> bool) -> u64 {
    places.fold(0, |bits, place| bits | (passes(place) as u64) << place)
}

struct Search<'a> {
    classes: &'a [Class],
    lists: Vec<List>,
    pairs: Vec<Pair>,
    /// The best total so far and its choice; among equals the least, whichever thread meets it.
    best: Mutex<(i32, Reverse<u64>)>,
    /// That total again, to be read without a lock.
    best_total: AtomicI32,
}

impl Search<'_> {
    /// The most that a runner-up with this score and the classes behind it make together.
    fn most_behind_leader(&self, pair: &Pair, score: i32) -> i32 {
        score + score.min(self.lists[pair.third].best) + score.min(self.lists[pair.fourth].best)
    }

    fn may_be_runner_up(&self, class: usize, score: i32) -> bool {
        self.pairs.iter().filter(|pair| pair.runner_up == class).any(|pair| {
            let most = self.lists[pair.leader].best + self.most_behind_leader(pair, score);
            most >= self.best_total.load(Relaxed)
        })
    }

    fn may_be_leader(&self, class: usize, score: i32) -> bool {
        let others = (0..4).filter(|&other| other != class);
        let most = score + others.map(|other| score.min(self.lists[other].best)).sum::<i32>();
        most >= self.best_total.load(Relaxed)
    }

    /// Tries each entry of a batch as the runner-up, with every leader that could be high enough.
    fn pair_up(&self, class: usize, batch: &[Entry]) {
        let score = i32::from(batch[0].score);
        for pair in self.pairs.iter().filter(|pair| pair.runner_up == class) {
            let enough = self.best_total.load(Relaxed) - self.most_behind_leader(pair, score);
            // Of two classes with equal scores, the first leads.
            let ahead = score + (pair.leader > pair.runner_up) as i32;
            let leaders = self.lists[pair.leader].down_to(enough.max(ahead));
            if leaders.is_empty() {
                continue;
            }
            let mut leaders = in_bucket_order(leaders, &pair.leaders_bits);
            let runner_ups = in_bucket_order(batch, &pair.runner_ups_bits);
            // The whole null space is tried. Some of its bits lengthen a short inner loop.
            let mut null_bits = pair.null_bits.clone();
            while leaders.len() < 1024 && !null_bits.is_empty() {
                let (bit, without) = (null_bits.remove(0), leaders.clone());
                leaders.extend(without.iter().map(|&(lead, image)| (lead, image.xor(bit))));
            }
            for combination in 0..1 << null_bits.len() {
                let offset = Image::of(combination, &null_bits);
                for some_leaders in leaders.chunks(64) {
                    for (_, runner_up) in &runner_ups {
                        self.try_leaders(pair, some_leaders, score, runner_up.xor(offset));
                    }
                }
            }
        }
    }

    /// The inner loop: three filters, each dearer than the last, for at most 64 leaders.
    fn try_leaders(&self, pair: &Pair, leaders: &[(i32, Image)], score: i32, runner_up: Image) {
        let (third, fourth) = (&self.lists[pair.third], &self.lists[pair.fourth]);
        let wanted = self.best_total.load(Relaxed) - score;
        let both = |place: usize| leaders[place].1.xor(runner_up);
        // What the third class must score, if the fourth scores as much as it can.
        let third_needs = |place: usize| {
            wanted - leaders[place].0 - score.min(fourth.upper_bound(both(place).fourth))
        };
        let candidates = filter_to_bits(0..leaders.len(), |place| {
            leaders[place].0 + third.upper_bound(both(place).third) + score >= wanted
        });
        let candidates = filter_to_bits(set_bits(candidates), |place| {
            score.min(third.upper_bound(both(place).third)) >= third_needs(place)
        });
        for place in set_bits(candidates) {
            if self.classes[pair.third].score(both(place).third) >= third_needs(place) {
                self.update_best(both(place).choice);
            }
        }
    }

    fn update_best(&self, choice: u64) {
        let total = self.classes.iter().map(|class| class.score(class.index(choice))).sum();
        if self.best_total.fetch_max(total, Relaxed) <= total {
            let mut best = self.best.lock().expect("no thread panics");
            *best = (total, Reverse(choice)).max(*best);
        }
    }

    /// A runner-up need not be in a list: a second scan brings those below the threshold.
    fn pair_up_unlisted(&self, class: usize, workers: &Workers) {
        let (threshold, lowest) = (self.lists[class].threshold, -self.classes[class].cells);
        let needed = (lowest..=threshold).find(|&score| self.may_be_runner_up(class, score));
        if let Some(needed) = needed {
            self.classes[class].scan(workers, &AtomicI32::new(needed - 1), |found| {
                found.sort_unstable_by_key(|entry| Reverse(entry.score));
                let unlisted =
                    batches(found).filter(|batch| i32::from(batch[0].score) <= threshold);
                unlisted.for_each(|batch| self.pair_up(class, batch));
            });
        }
    }

    /// The least of the best choices, unless its leader may be missing from its list.
    fn run(self, workers: &Workers) -> Option<u64> {
        let mut tasks = Vec::new();
        for (class, list) in self.lists.iter().enumerate() {
            tasks.extend(batches(&list.entries).map(|batch| (class, batch)));
        }
        // High entries come first, so that the best total rises early.
        tasks.sort_by_key(|(_, batch)| Reverse(batch[0].score));
        workers.parallel_for(
            "pairing",
            tasks.len(),
            || (),
            |task, _| self.pair_up(tasks[task].0, tasks[task].1),
        );
        if (0..4).any(|class| self.may_be_leader(class, self.lists[class].threshold)) {
            return None;
        }
        (0..4).for_each(|class| self.pair_up_unlisted(class, workers));
        let (_, Reverse(choice)) = self.best.into_inner().expect("no thread panics");
        Some(choice)
    }
}

fn best_choice(terms: &[Terms; 4], workers: &Workers) -> u64 {
    let classes: Vec<Class> = terms.iter().map(Class::new).collect();
    let bits = classes.iter().map(|class| class.basis.len()).max().unwrap_or(0);
    best_with_lists(&classes, workers, 16 << (bits / 2))
}

/// Lists of this length are nearly always long enough. If not, it starts again with longer ones.
fn best_with_lists(classes: &[Class], workers: &Workers, length: usize) -> u64 {
    // Of the choices that no class can tell apart, the dual basis spans only the least.
    let masks: Vec<u64> = classes.iter().flat_map(|class| class.basis.clone()).collect();
    let (_, space) = basis_and_dual(&masks);
    let orders = (0..4).flat_map(|a| (0..4).map(move |b| (a, b))).filter(|(a, b)| a != b);
    let below_all = -1 - classes.iter().map(|class| class.cells).sum::<i32>();
    let search = Search {
        classes,
        lists: classes.iter().map(|class| class.list(workers, length)).collect(),
        pairs: orders
            .map(|(leader, runner_up)| Pair::new(leader, runner_up, classes, &space))
            .collect(),
        best: Mutex::new((below_all, Reverse(0))),
        best_total: AtomicI32::new(below_all),
    };
    search.run(workers).unwrap_or_else(|| best_with_lists(classes, workers, 4 * length))
}

// ---- The transform of one block ----

/// The low bits of an index pick its lane, then its slot in a part, then its part in the block.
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
    fn any_above(self, a: Lanes, b: Lanes) -> bool;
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
    fn any_above(self, a: Lanes, b: Lanes) -> bool {
        (0..LANES).fold(false, |any, lane| any | (a.0[lane] > b.0[lane]))
    }
}

/// A term with the lanes' bits already transformed.
struct LaneTerm {
    /// The weight for each lane, and its negation.
    weights: [Lanes; 2],
    block_mask: u32,
    slot: u16,
}

struct Block<'a> {
    parts: &'a [Vec<LaneTerm>; PARTS],
    number: u32,
    threshold: i16,
}

/// The two spare slots keep the parts from competing for the same places in the cache.
type Part = [Lanes; SLOTS + 2];
/// Takes a block and scratch space, and adds the block's entries that are above its threshold.
type Kernel = fn(&Block, &mut [Part], &mut Vec<Entry>);

fn lane_terms(terms: &Terms) -> [Vec<LaneTerm>; PARTS] {
    let mut parts: [Vec<LaneTerm>; PARTS] = Default::default();
    for (&mask, &weight) in terms {
        let in_lane = |weight: i16, lane| if is_odd(mask & lane as u64) { -weight } else { weight };
        let lanes = |weight| Lanes(std::array::from_fn(|lane: usize| in_lane(weight, lane)));
        parts[(mask >> (LANE_BITS + SLOT_BITS)) as usize % PARTS].push(LaneTerm {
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
fn radix_8_pass<const STEP: usize>(simd: impl Simd, part: &mut Part) {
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
fn score_block(simd: impl Simd, block: &Block, scratch: &mut [Part], found: &mut Vec<Entry>) {
    let parts = &mut scratch[..PARTS];
    for (part, terms) in parts.iter_mut().zip(block.parts) {
        part.fill(ZERO);
        for term in terms {
            let weights = term.weights[(term.block_mask & block.number).count_ones() as usize % 2];
            let slot = &mut part[term.slot as usize % SLOTS];
            *slot = simd.add(*slot, weights);
        }
        radix_8_pass::<1>(simd, part);
        radix_8_pass::<8>(simd, part);
        radix_8_pass::<64>(simd, part);
    }
    // The last four levels run across the parts, and store nothing.
    let (threshold, (low_parts, high_parts)) = (Lanes([block.threshold; LANES]), parts.split_at(8));
    for slot in 0..SLOTS {
        let low = butterflies(simd, gather(|i| low_parts[i][slot]));
        let high = butterflies(simd, gather(|i| high_parts[i][slot]));
        // The greater of a + b and a - b is a + |b|.
        let greater = gather(|i| simd.add(low[i], simd.abs(high[i])));
        if !simd.any_above(greater.iter().fold(threshold, |a, &b| simd.max(a, b)), threshold) {
            continue;
        }
        for i in (0..8).filter(|&i| simd.any_above(greater[i], threshold)) {
            for (part, scores) in
                [(i, simd.add(low[i], high[i])), (i + 8, simd.sub(low[i], high[i]))]
            {
                let first =
                    (((block.number as usize * PARTS + part) * SLOTS + slot) * LANES) as u32;
                let entries =
                    (0..LANES).map(|l| Entry { score: scores.0[l], index: first + l as u32 });
                found.extend(entries.filter(|entry| entry.score > block.threshold));
            }
        }
    }
}

const PORTABLE_KERNEL: Kernel =
    |block, scratch, found| score_block(Portable, block, scratch, found);

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{score_block, Block, Entry, Kernel, Lanes, Part, Simd};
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

        #[inline(always)]
        fn any_above(self, a: Lanes, b: Lanes) -> bool {
            // SAFETY: as above.
            unsafe {
                let (a, b) = (transmute::<Lanes, __m256i>(a), transmute::<Lanes, __m256i>(b));
                _mm256_movemask_epi8(_mm256_cmpgt_epi16(a, b)) != 0
            }
        }
    }

    #[target_feature(enable = "avx2,popcnt")]
    unsafe fn score(block: &Block, scratch: &mut [Part], found: &mut Vec<Entry>) {
        score_block(Avx2, block, scratch, found)
    }

    pub(super) fn kernel() -> Option<Kernel> {
        // SAFETY: the kernel is handed out only if the processor has both features.
        let kernel: Kernel = |block, scratch, found| unsafe { score(block, scratch, found) };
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

// ---- Threads and progress ----

#[derive(Clone, Copy)]
struct Options {
    threads: usize,
    kernel: Kernel,
    quiet: bool,
}

struct Workers {
    options: Options,
    start: Instant,
    /// In seconds from the start.
    next_report: Mutex<f64>,
}

impl Workers {
    fn new(options: Options) -> Workers {
        Workers { options, start: Instant::now(), next_report: Mutex::new(2.0) }
    }

    /// Does the tasks 0, 1, 2 and so on. Each thread takes the next, with its own scratch space.
    fn parallel_for<Scratch>(
        &self,
        stage: &str,
        tasks: usize,
        new_scratch: impl Fn() -> Scratch + Sync,
        work: impl Fn(usize, &mut Scratch) + Sync,
    ) {
        let next = AtomicUsize::new(0);
        let take_tasks = || {
            let mut scratch = new_scratch();
            loop {
                let task = next.fetch_add(1, Relaxed);
                if task >= tasks {
                    return;
                }
                work(task, &mut scratch);
                if !self.options.quiet {
                    let seconds = self.start.elapsed().as_secs_f64();
                    if self.is_report_due(seconds) {
                        // Unlike `eprintln!`, this goes on searching if stderr is closed.
                        let line = format!("{:.0} s: {}, {} of {}", seconds, stage, task, tasks);
                        let _ = writeln!(io::stderr(), "{}", line);
                    }
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.options.threads.min(tasks) {
                // If the system refuses a thread, the others take its tasks.
                let _ = thread::Builder::new().spawn_scoped(scope, take_tasks);
            }
            take_tasks();
        });
    }

    /// First at two seconds, then ever less often.
    fn is_report_due(&self, seconds: f64) -> bool {
        let mut next_report = self.next_report.lock().expect("no thread panics");
        let due = seconds >= *next_report;
        if due {
            *next_report = seconds + (seconds / 2.0).clamp(2.0, 60.0);
        }
        due
    }
}

// ---- The command line ----

const HELP: &str = "\
Solves Lights Out in the fewest presses. Reads `rows cols` (1 to 180), then the rows of 0s and 1s.

usage: lights_out_fewest [OPTION...] < INPUT

  --threads N   use N threads (default: one a core, which is the most)
  --scalar      do not use AVX2
  --quiet       report no progress on stderr
  --help        print this text";

/// `None` asks for the help text.
fn parse_options(mut args: impl Iterator<Item = String>) -> Result<Option<Options>, String> {
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get());
    let mut options = Options { threads: cores, kernel: fastest_kernel(), quiet: false };
    while let Some(arg) = args.next() {
        match arg.split_once('=').map_or((&*arg, None), |(name, value)| (name, Some(value))) {
            ("--threads", attached) => {
                let value = attached.map(String::from).or_else(|| args.next()).unwrap_or_default();
                let threads = value.parse().ok().filter(|threads| (1..=1024).contains(threads));
                options.threads = threads.ok_or("--threads takes a number from 1 to 1024")?;
                options.threads = options.threads.min(cores); // more would only take memory
            }
            ("--scalar", None) => options.kernel = PORTABLE_KERNEL,
            ("--quiet", None) => options.quiet = true,
            ("--help" | "-h", None) => return Ok(None),
            _ => return Err(format!("unknown option {:?}; try --help", arg)),
        }
    }
    Ok(Some(options))
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let refusal = |message: String| io::Error::new(io::ErrorKind::Other, message);
    let args = std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
    let options = match parse_options(args).map_err(refusal)? {
        Some(options) => options,
        None => return writeln!(out, "{}", HELP),
    };
    match fewest_presses(&read_board(input)?, &Workers::new(options)) {
        Answer::Impossible => writeln!(out, "IMPOSSIBLE"),
        Answer::OutOfReach { nullity } => Err(refusal(format!(
            "the nullity is {}, above the limit of {}; {}",
            nullity, LARGEST_NULLITY, "lights_out_large finds a solution, though not the shortest"
        ))),
        Answer::Presses(presses) => {
            writeln!(out, "{}", presses.iter().flatten().filter(|&&made| made).count())?;
            for row in presses {
                let digits: String = row.iter().map(|&made| if made { '1' } else { '0' }).collect();
                writeln!(out, "{}", digits)?;
            }
            Ok(())
        }
    }
}

fn read_board(input: &mut Reader) -> io::Result<Vec<Vec<u8>>> {
    let rows: usize = input.number(1..=LONGEST_SIDE)?;
    let cols: usize = input.number(1..=LONGEST_SIDE)?;
    Ok(input.last_bits(rows * cols)?.chunks(cols).map(<[u8]>::to_vec).collect())
}

fn main() {
    serve(solve)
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

    /// With more threads than a small machine has cores.
    fn workers(threads: usize, kernel: Kernel) -> Workers {
        Workers::new(Options { threads, kernel, quiet: true })
    }

    fn random(state: &mut u64) -> u64 {
        *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        *state >> 32
    }

    fn score(terms: &Terms, choice: u64) -> i16 {
        terms.iter().map(|(mask, &w)| if is_odd(mask & choice) { -w } else { w }).sum()
    }

    #[test]
    fn all_lit_squares_match_oeis_a075464() {
        let fewest =
            |n: usize| match fewest_presses(&vec![vec![1; n]; n], &workers(1, fastest_kernel())) {
                Answer::Presses(presses) => presses.iter().flatten().filter(|&&made| made).count(),
                _ => 0,
            };
        assert_eq!((1..=9).map(fewest).collect::<Vec<_>>(), [1, 4, 5, 4, 15, 28, 33, 40, 25]);
    }

    #[test]
    fn any_four_classes_give_the_least_best_choice_however_short_the_lists() {
        let mut state = 1;
        for round in 0..300 {
            // Few terms make many ties, and classes that overlap or leave bits unseen.
            let terms: [Terms; 4] = std::array::from_fn(|_| {
                let (seen, count) = (random(&mut state) % 1024, random(&mut state) % 12);
                let mut term = |_| (random(&mut state) & seen, random(&mut state) as i16 % 4);
                (0..count).map(&mut term).filter(|&(mask, w)| mask != 0 && w != 0).collect()
            });
            let total = |choice| terms.iter().map(|class| score(class, choice)).sum::<i16>();
            let wanted = (0..1024).min_by_key(|&choice| Reverse(total(choice)));
            let classes: Vec<_> = terms.iter().map(Class::new).collect();
            let workers = workers(1 + round % 3, fastest_kernel());
            assert_eq!(Some(best_with_lists(&classes, &workers, 1 << (round % 6))), wanted);
        }
    }

    #[test]
    fn the_whole_null_space_of_the_two_leading_classes_is_searched() {
        // They see one bit each, and the best choice sets all 14 others too.
        let class =
            |bits: std::ops::Range<u32>, weight| bits.map(|bit| (1 << bit, weight)).collect();
        let terms = [class(0..1, -100), class(1..2, -90), class(2..9, -1), class(9..16, -1)];
        assert_eq!(best_choice(&terms, &workers(1, fastest_kernel())), 0xffff);
    }

    #[test]
    fn seven_threads_do_each_task_once() {
        let done: Vec<_> = (0..1000).map(|_| AtomicUsize::new(0)).collect();
        workers(7, PORTABLE_KERNEL).parallel_for(
            "",
            done.len(),
            || (),
            |task, _| {
                done[task].fetch_add(1, Relaxed);
            },
        );
        assert!(done.iter().all(|count| count.load(Relaxed) == 1));
    }

    #[test]
    fn threads_are_capped_at_the_cores() {
        let parse = |args: &[&str]| parse_options(args.iter().map(|arg| arg.to_string()));
        let (most, default) = (parse(&["--threads", "1024"]), parse(&[]));
        assert_eq!(most.unwrap().unwrap().threads, default.unwrap().unwrap().threads);
    }

    #[test]
    fn both_kernels_score_the_blocks_of_32_bits() {
        let mut state = 2;
        let terms: Terms =
            (0..99).map(|_| (random(&mut state), 1 - 2 * (state >> 63) as i16)).collect();
        let (parts, mut scratch) = (lane_terms(&terms), vec![[ZERO; SLOTS + 2]; PARTS]);
        for (number, kernel) in [(0x7fff, PORTABLE_KERNEL), (0x4321, fastest_kernel())] {
            let mut found = Vec::new();
            kernel(&Block { parts: &parts, number, threshold: 20 }, &mut scratch, &mut found);
            let mut found: Vec<_> = found.iter().map(|e| (e.index.into(), e.score)).collect();
            found.sort_unstable();
            let indexes = (0..1 << BLOCK_BITS).map(|low| u64::from(number) << BLOCK_BITS | low);
            let wanted = indexes.map(|i| (i, score(&terms, i))).filter(|&(_, score)| score > 20);
            assert_eq!(found, wanted.collect::<Vec<(u64, i16)>>());
        }
    }

    #[test]
    fn no_upper_bound_is_below_an_entry() {
        let entries = [(1500, 1), (3, 2), (1, 1 << BUCKET_BITS | 2)];
        let list = List::new(entries.map(|(score, index)| Entry { score, index }).to_vec(), 0, 32);
        assert!(entries.iter().all(|&(score, index)| list.upper_bound(index) >= score.into()));
        assert_eq!(list.upper_bound(3), 0);
    }

    #[test]
    fn progress_starts_at_two_seconds_and_thins_out() {
        let workers = workers(1, PORTABLE_KERNEL);
        let due = [1.9, 2.0, 3.9, 600.0, 659.0].map(|seconds| workers.is_report_due(seconds));
        assert_eq!(due, [false, true, false, true, false]);
    }
}
