//! Guess the hero (猜水滸英雄): name one of 27 Water Margin heroes after three questions.
//! Our own problem: its statement is [the lesson](../../testdata/hero_guess/README.md).
//!
//! Input: a number of games (0 to 1,000,000); for each a seed (any u64) and three answers, each
//! the group (1, 2 or 3) that holds the player's hero. It may come from a file or live.
//! Output: `GAME #k` after the seed; before each answer a deal, as the lines `1: `, `2: `, `3: `
//! with nine names each; at the end `HERO: ` and the name.
//! `--trace` lists the candidates on stderr.
//!
//! Idea: spread the heroes who still fit every answer evenly over the three groups. Any answer
//! then keeps exactly a third of them: 27, 9, 3, 1. The other heroes and the shuffles only hide
//! that from the player. A judge asks for no hiding: the lesson has a much shorter solution, in
//! base 3.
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

/// Those who still fit every answer, once the player has chosen a group.
fn narrow(candidates: &mut Vec<Hero>, chosen: &[Hero]) {
    candidates.retain(|hero| chosen.contains(hero));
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

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    // A live player must see our output to answer it. A file is served much faster without that.
    let is_live = !std::fs::metadata("/dev/stdin").map_or(false, |stdin| stdin.is_file());
    let games: usize = input.number(0..=1_000_000)?;
    for game in 1..=games {
        let seed: u64 = input.number(0..=u64::MAX)?;
        writeln!(out, "GAME #{}", game)?;
        let mut random = Random(seed);
        let mut candidates: Vec<Hero> = (0..HEROES).collect();
        while candidates.len() > 1 {
            let groups = deal(&candidates, &mut random);
            write_deal(&groups, out)?;
            if is_live {
                out.flush()?;
            }
            let answer: usize = input.number(1..=3)?;
            narrow(&mut candidates, &groups[answer - 1]);
        }
        writeln!(out, "HERO: {}", NAMES[candidates[0]])?;
        if is_live {
            out.flush()?;
        }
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

fn main() {
    serve_with_options(solve)
}

// ---- Tracing ----

const HELP: &str = "\
usage: hero_guess [--trace] < INPUT

The input is the number of games. Each game is then a seed (any whole number from 0) and three
answers, each the group (1, 2 or 3) that holds your hero. For example: 1 108 2 3 1
To play with prompts instead, run hero_game.

  --trace   list the candidates of the first 10 games on stderr";

fn solve_and_trace(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    const GAMES_TRACED: usize = 10;
    for game in 1..=input.number(0..=1_000_000)? {
        if game == GAMES_TRACED + 1 {
            note(format!("trace: cut after {} games", GAMES_TRACED));
        }
        let mut random = Random(input.number(0..=u64::MAX)?);
        writeln!(out, "GAME #{}", game)?;
        let mut candidates: Vec<Hero> = (0..HEROES).collect();
        while candidates.len() > 1 {
            let groups = deal(&candidates, &mut random);
            write_deal(&groups, out).and(out.flush())?;
            if game <= GAMES_TRACED {
                draw_without_padding(game, &groups, &candidates);
            }
            narrow(&mut candidates, &groups[input.number(1..=GROUPS)? - 1]);
        }
        if game <= GAMES_TRACED {
            note(format!("game {}, 1 candidate: {}", game, NAMES[candidates[0]]));
        }
        writeln!(out, "HERO: {}", NAMES[candidates[0]]).and(out.flush())?;
    }
    Ok(())
}

fn draw_without_padding(game: usize, groups: &Deal, candidates: &[Hero]) {
    note(format!("game {}, {} candidates:", game, candidates.len()));
    for (index, group) in groups.iter().enumerate() {
        let kept = group.iter().filter(|hero| candidates.contains(hero));
        let names: Vec<_> = kept.map(|&hero| NAMES[hero]).collect();
        note(format!("  group {}: {}", index + 1, names.join(" ")));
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
    fn finds_every_hero_in_three_complete_deals() {
        for (seed, hero) in (0..100).flat_map(|seed| (0..HEROES).map(move |hero| (seed, hero))) {
            let (mut random, mut candidates) = (Random(seed), (0..HEROES).collect::<Vec<_>>());
            for size in [27, 9, 3] {
                assert_eq!(candidates.len(), size);
                let groups = deal(&candidates, &mut random);
                let mut everyone = groups.concat();
                everyone.sort_unstable();
                assert!(everyone.into_iter().eq(0..HEROES));
                narrow(&mut candidates, groups.iter().find(|group| group.contains(&hero)).unwrap());
            }
            assert_eq!(candidates, [hero]);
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
