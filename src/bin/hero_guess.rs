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
usage: hero_guess [--trace] < INPUT

The input is the number of games. Each game is then a seed (any whole number from 0) and three
answers, each the group (1, 2 or 3) that holds your hero. For example: 1 108 2 3 1
To play with prompts instead, run hero_game.

  --trace   list the candidates of the first 10 games on stderr";

fn solve_and_trace(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    const GAMES_TRACED: usize = 10;
    for game in 1..=input.number(0..=1_000_000)? {
        if game == GAMES_TRACED + 1 {
            eprintln!("trace: cut after {} games", GAMES_TRACED);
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
            eprintln!("game {}, 1 candidate: {}", game, NAMES[candidates[0]]);
        }
        writeln!(out, "HERO: {}", NAMES[candidates[0]]).and(out.flush())?;
    }
    Ok(())
}

fn draw_without_padding(game: usize, groups: &Deal, candidates: &[Hero]) {
    eprintln!("game {}, {} candidates:", game, candidates.len());
    for (index, group) in groups.iter().enumerate() {
        let kept = group.iter().filter(|hero| candidates.contains(hero));
        let names: Vec<_> = kept.map(|&hero| NAMES[hero]).collect();
        eprintln!("  group {}: {}", index + 1, names.join(" "));
    }
}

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
