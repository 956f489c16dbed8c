//! Guess the hero (猜水滸英雄): name one of 27 Water Margin heroes after three questions.
//!
//! Input: a number of games (0 to 1,000,000); for each a seed (any u64) and three answers, each
//! the group (1, 2 or 3) that holds the player's hero. It may come from a file or live.
//! Output: `GAME #k` after the seed; before each answer a deal, as the lines `1: `, `2: `, `3: `
//! with nine names each; at the end `HERO: ` and the name.
//! `--trace` lists the candidates on stderr.
//!
//! Idea: spread the heroes who still fit every answer evenly over the three groups. Any answer
//! then keeps exactly a third of them: 27, 9, 3, 1. The other heroes and the shuffles only hide
//! that from the player.
//!
//! Complexity: O(27) a deal, in constant memory.

use std::io::{self, Write};

const GROUPS: usize = 3;
const GROUP_SIZE: usize = 9;
const HEROES: usize = GROUPS * GROUP_SIZE;

/// An index into `NAMES`.
type Hero = usize;
type Deal = [[Hero; GROUP_SIZE]; GROUPS];

/// Gives every group the same number of candidates, and fills up with the others.
fn deal(candidates: &[Hero], random: &mut Random) -> Deal {
    let mut others: Vec<Hero> = (0..HEROES).filter(|hero| !candidates.contains(hero)).collect();
    let mut candidates = candidates.to_vec();
    random.shuffle(&mut candidates);
    random.shuffle(&mut others);

    let share = candidates.len() / GROUPS;
    let filling = GROUP_SIZE - share;
    let mut groups = Deal::default();
    for (index, group) in groups.iter_mut().enumerate() {
        group[..share].copy_from_slice(&candidates[index * share..][..share]);
        group[share..].copy_from_slice(&others[index * filling..][..filling]);
        random.shuffle(group);
    }
    groups
}

/// Plays one game. `ask` gets the deal and the candidates, and returns the group (from 0).
fn guess(seed: u64, mut ask: impl FnMut(&Deal, &[Hero]) -> io::Result<usize>) -> io::Result<Hero> {
    let mut random = Random(seed);
    let mut candidates: Vec<Hero> = (0..HEROES).collect();
    while candidates.len() > 1 {
        let groups = deal(&candidates, &mut random);
        let chosen = groups[ask(&groups, &candidates)?];
        candidates.retain(|hero| chosen.contains(hero));
    }
    Ok(candidates[0])
}

/// SplitMix64: the same draws from the same seed on every platform.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((bits ^ (bits >> 31)) as u128 * bound as u128) >> 64) as usize
    }

    /// Fisher–Yates: each place, from the last, takes one of the heroes not yet placed.
    fn shuffle(&mut self, heroes: &mut [Hero]) {
        for place in (1..heroes.len()).rev() {
            heroes.swap(place, self.below(place + 1));
        }
    }
}

#[rustfmt::skip]
const NAMES: [&str; HEROES] = [
    "宋江", "盧俊義", "吳用", "公孫勝", "關勝", "林沖", "秦明", "呼延灼", "花榮",
    "柴進", "李應", "朱仝", "魯智深", "武松", "董平", "張清", "楊志", "徐寧",
    "索超", "戴宗", "劉唐", "李逵", "史進", "穆弘", "雷橫", "李俊", "阮小二",
];

fn run(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let tracing = wants_trace()?;
    for game in 1..=input.number("a number of games (0 to 1000000)", 0..=1_000_000)? {
        flush_before_waiting(input, out)?;
        let seed = input.number("a seed (0 to 2^64 - 1)", 0..=u64::MAX)?;
        writeln!(out, "GAME #{}", game)?;
        let hero = guess(seed, |groups, candidates| {
            write_deal(groups, out)?;
            if tracing {
                out.flush()?;
                trace(game, groups, candidates);
            }
            flush_before_waiting(input, out)?;
            Ok(input.number("an answer (1, 2 or 3)", 1..=3)? as usize - 1)
        })?;
        if tracing && game <= GAMES_TRACED {
            note(&format!("game {}, 1 candidate: {}", game, NAMES[hero]));
        }
        writeln!(out, "HERO: {}", NAMES[hero])?;
    }
    Ok(())
}

fn write_deal(groups: &Deal, out: &mut impl Write) -> io::Result<()> {
    for (group, label) in groups.iter().zip([b"1:", b"2:", b"3:"]) {
        out.write_all(label)?;
        for &hero in group {
            out.write_all(b" ")?;
            out.write_all(NAMES[hero].as_bytes())?;
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}

/// A live player must see the deal to answer it; a file should not pay for a flush each time.
fn flush_before_waiting(input: &Reader, out: &mut impl Write) -> io::Result<()> {
    let on_this_line = input.line[input.token.end..].iter().any(u8::is_ascii_graphic);
    let mut next_text = input.source.buffer().iter().skip_while(|byte| !byte.is_ascii_graphic());
    if on_this_line || next_text.any(|&byte| byte == b'\n') {
        return Ok(());
    }
    out.flush()
}

// ---- Tracing ----

const GAMES_TRACED: u64 = 10;

fn wants_trace() -> io::Result<bool> {
    match std::env::args_os().skip(1).find(|option| option != "--trace") {
        Some(_) => Err(io::Error::new(io::ErrorKind::Other, "usage: hero_guess [--trace] < INPUT")),
        None => Ok(std::env::args_os().len() > 1),
    }
}

/// Shows a deal without its padding.
fn trace(game: u64, groups: &Deal, candidates: &[Hero]) {
    if game <= GAMES_TRACED {
        note(&format!("game {}, {} candidates:", game, candidates.len()));
        for (index, group) in groups.iter().enumerate() {
            let kept = group.iter().filter(|hero| candidates.contains(hero));
            let names: Vec<_> = kept.map(|&hero| NAMES[hero]).collect();
            note(&format!("  group {}: {}", index + 1, names.join(" ")));
        }
    } else if game == GAMES_TRACED + 1 && candidates.len() == HEROES {
        note(&format!("trace: cut after {} games", GAMES_TRACED));
    }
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

    #[test]
    fn finds_every_hero_in_three_complete_deals() {
        for (seed, hero) in (0..100).flat_map(|seed| (0..HEROES).map(move |hero| (seed, hero))) {
            let mut sizes = Vec::new();
            let found = guess(seed, |groups, candidates| {
                let mut everyone = groups.concat();
                everyone.sort_unstable();
                assert!(everyone.into_iter().eq(0..HEROES));
                sizes.push(candidates.len());
                Ok(groups.iter().position(|group| group.contains(&hero)).unwrap())
            });
            assert_eq!((found.unwrap(), sizes), (hero, vec![27, 9, 3]));
        }
    }

    #[test]
    fn draws_the_high_bits_of_splitmix64() {
        // The generator's first output from seed 0 is 0xe220a8397b1dcdaf.
        assert_eq!(Random(0).below(1 << 28), 0x0e22_0a83);
    }

    #[test]
    fn shuffles_without_bias() {
        let mut random = Random(1);
        let mut seen = std::collections::HashMap::new();
        for _ in 0..60_000 {
            let mut order = [0, 1, 2];
            random.shuffle(&mut order);
            *seen.entry(order).or_insert(0) += 1;
        }
        assert!(seen.values().all(|count| (9_600..10_400).contains(count)), "{:?}", seen);
    }
}
