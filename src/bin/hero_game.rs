//! Guess the hero (猜水滸英雄), for a person at a terminal. `--help` lists the options.
//! Our own problem: its statement is [the lesson](../../testdata/hero_game/README.md).
//!
//! Input: one answer a line. Output: the deals, then the hero.
//!
//! Idea: give every hero a secret code of base-3 digits, and in round k deal each hero to the
//! group that digit k names. The answers then spell out a code. With three check digits any two
//! codes differ in at least three places, so a code with one wrong digit is still nearest to its
//! owner: the player may lie once.
//!
//! A game is dealt in full before its first question, so undoing an answer changes no deal.
//!
//! The whole trick stands above `main`. What follows it only talks to a person, in three languages.

use std::collections::hash_map::RandomState;
use std::ffi::OsString;
use std::hash::{BuildHasher, Hasher};
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

/// A place in the list of names.
type Hero = usize;
/// A group, 0 to 2, for each round.
type Code = Vec<usize>;
type Deal = [Vec<Hero>; 3];

struct Game {
    codes: Vec<Code>,
    deals: Vec<Deal>,
    lies_allowed: usize,
}

fn rounds_needed(heroes: usize) -> u32 {
    let mut rounds = 1;
    while 3usize.pow(rounds) < heroes {
        rounds += 1;
    }
    rounds
}

/// The base-3 digits of `number`, lowest first, with the lowest added to all the others. Three
/// neighbouring numbers then never share a group, so the groups are even for any count of names.
fn code(number: usize, rounds: u32) -> Code {
    let lowest = number % 3;
    let mut code = vec![lowest];
    for place in 1..rounds {
        code.push((number / 3usize.pow(place) + lowest) % 3);
    }
    code
}

fn with_check_digits(code: Code) -> Code {
    let (a, b, c) = (code[0], code[1], code[2]);
    vec![a, b, c, (a + b) % 3, (a + c) % 3, (b + c) % 3]
}

/// Each hero goes to the group that his code names for this round.
fn deal(codes: &[Code], round: usize, random: &mut Random) -> Deal {
    let mut groups = Deal::default();
    for (hero, code) in codes.iter().enumerate() {
        groups[code[round]].push(hero);
    }
    for group in &mut groups {
        shuffle(group, random);
    }
    groups
}

impl Game {
    fn new(heroes: usize, liar: bool, random: &mut Random) -> Game {
        let mut codes: Vec<Code> = (0..heroes).map(|n| code(n, rounds_needed(heroes))).collect();
        if liar {
            codes = codes.into_iter().map(with_check_digits).collect();
        }
        shuffle(&mut codes, random);
        let deals = (0..codes[0].len()).map(|round| deal(&codes, round, random)).collect();
        Game { codes, deals, lies_allowed: liar as usize }
    }

    /// The rounds in which the answer was false, if the player thinks of `hero`.
    fn lies(&self, hero: Hero, answers: &[usize]) -> Vec<usize> {
        (0..answers.len()).filter(|&round| answers[round] != self.codes[hero][round]).collect()
    }

    fn candidates(&self, answers: &[usize]) -> Vec<Hero> {
        let fits = |&hero: &Hero| self.lies(hero, answers).len() <= self.lies_allowed;
        (0..self.codes.len()).filter(fits).collect()
    }
}

fn play(options: &Options, people: &[Person], out: &mut impl Write) -> io::Result<()> {
    let liar = options.mode == Mode::Liar;
    let mut random = Random(options.seed);
    let mut game = Game::new(people.len(), liar, &mut random);
    let mut answers = Vec::new();
    loop {
        writeln!(out, "{}", screen(&game, &answers, people, options).join("\n"))?;
        match ask(&game, &answers, options.language.words(), out)? {
            Key::Group(group) => answers.push(group),
            Key::Undo => answers.truncate(answers.len() - 1),
            Key::Yes => {
                game = Game::new(people.len(), liar, &mut random);
                answers.clear();
            }
            _ => return Ok(()),
        }
        writeln!(out)?;
    }
}

fn main() {
    match start() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: {}", error);
            std::process::exit(2);
        }
        _ => {}
    }
}

// ---- Shuffling ----

/// The generator SplitMix64.
#[derive(Clone, Copy)]
struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    /// From 0 to `bound - 1`.
    fn below(&mut self, bound: usize) -> usize {
        ((self.next() as u128 * bound as u128) >> 64) as usize
    }
}

/// Fisher–Yates.
fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for place in (1..items.len()).rev() {
        items.swap(place, random.below(place + 1));
    }
}

// ---- The player's keys ----

/// Asks until the player gives a key that makes sense now.
fn ask(game: &Game, answers: &[usize], words: &Words, out: &mut impl Write) -> io::Result<Key> {
    let is_over = answers.len() == game.deals.len();
    loop {
        writeln!(out, "{}", if is_over { words.again } else { words.ask })?;
        out.flush()?;
        match (read_key(&mut io::stdin().lock())?, is_over) {
            (Key::Undo, _) if answers.is_empty() => writeln!(out, "{}", words.no_undo)?,
            (Key::Other, _) | (Key::Group(_), true) | (Key::Yes | Key::No, false) => {
                writeln!(out, "{}", words.pardon)?
            }
            (key, _) => return Ok(key),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Key {
    Group(usize),
    Undo,
    Quit,
    Yes,
    No,
    Other,
}

fn key(line: &str) -> Key {
    // A Chinese input method types full-width letters and digits.
    let narrow = |c: char| match c {
        '！'..='～' => (c as u32 - '！' as u32 + '!' as u32) as u8 as char,
        _ => c,
    };
    let typed = line.trim_matches(is_blank).chars().map(narrow).collect::<String>().to_lowercase();
    let group = typed.strip_prefix('第').and_then(|rest| rest.strip_suffix(['组', '組']));
    match group.map_or(&*typed, str::trim) {
        "1" | "一" | "壹" | "①" => Key::Group(0),
        "2" | "二" | "貳" | "贰" | "②" => Key::Group(1),
        "3" | "三" | "參" | "叁" | "③" => Key::Group(2),
        "u" | "undo" => Key::Undo,
        "q" | "quit" => Key::Quit,
        "y" | "yes" | "是" | "好" => Key::Yes,
        "n" | "no" | "否" | "不" => Key::No,
        _ => Key::Other,
    }
}

/// Includes the byte-order mark and the Ctrl-Z that Windows leaves in files.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}'
}

/// The end of the input means quit.
fn read_key(input: &mut impl BufRead) -> io::Result<Key> {
    const LONGEST: usize = 256;
    let mut overlong = false;
    loop {
        let mut line = Vec::new();
        let length = input.take(LONGEST as u64).read_until(b'\n', &mut line)?;
        if length == 0 {
            return Ok(Key::Quit);
        }
        if length < LONGEST || line.ends_with(b"\n") {
            return Ok(if overlong { Key::Other } else { key(&String::from_utf8_lossy(&line)) });
        }
        overlong = true;
    }
}

// ---- The screens ----

/// What the player sees after these answers.
fn screen(game: &Game, answers: &[usize], people: &[Person], options: &Options) -> Vec<String> {
    let words = options.language.words();
    let mut lines = Vec::new();
    if answers.is_empty() {
        lines.push(words.think.to_string());
        lines.extend((game.lies_allowed > 0).then(|| words.may_lie.to_string()));
    } else if options.explain {
        lines.extend(explanation(game, answers, people, words));
    }
    match game.deals.get(answers.len()) {
        Some(deal) => {
            lines.push(fill(words.round, &[&(answers.len() + 1), &game.deals.len()]));
            lines.extend(layout(deal, people, words));
        }
        None => lines.extend(verdict(game, answers, people, words)),
    }
    lines
}

fn verdict(game: &Game, answers: &[usize], people: &[Person], words: &Words) -> Vec<String> {
    let hero = match game.candidates(answers).first() {
        Some(&hero) => hero,
        None => return vec![words.nobody.to_string()],
    };
    let mut lines = break_up(&people[hero].reveal, SCREEN_WIDTH);
    match game.lies(hero, answers).first() {
        Some(&round) => {
            lines.push(fill(words.lie, &[&(round + 1), &(game.codes[hero][round] + 1)]))
        }
        None if game.lies_allowed > 0 => lines.push(words.no_lie.to_string()),
        None => {}
    }
    lines
}

fn explanation(game: &Game, answers: &[usize], people: &[Person], words: &Words) -> Vec<String> {
    let digit = |round| answers.get(round).map_or("?".to_string(), usize::to_string);
    let digits: Vec<_> = (0..game.deals.len()).map(digit).collect();
    let candidates = game.candidates(answers);
    let mut lines = vec![
        fill(words.digits, &[&digits.join(" ")]),
        fill(words.candidates, &[&candidates.len()]),
    ];
    lines.extend(listing("", &candidates, people, words));
    lines.push(String::new());
    lines
}

// ---- Layout ----

const SCREEN_WIDTH: usize = 80;
const GAP: usize = 4;
/// With its headings and the question, a column this tall fills a terminal of 24 lines.
const TALLEST_COLUMN: usize = 18;

/// How many terminal cells the text takes: East Asian scripts and emoji two, accents none.
fn width(text: &str) -> usize {
    let within =
        |ranges: &[(u32, u32)], c: char| ranges.iter().any(|r| (r.0..=r.1).contains(&(c as u32)));
    text.chars()
        .map(|c| if within(ZERO_WIDTH, c) { 0 } else { 1 + within(DOUBLE_WIDTH, c) as usize })
        .sum()
}

/// Three headed columns, or group under group if the names are too many or too wide for that.
fn layout(deal: &Deal, people: &[Person], words: &Words) -> Vec<String> {
    let headings = [1, 2, 3].map(|group| fill(words.group, &[&group]));
    let names = people.iter().map(|person| &person.name);
    let widest = names.chain(&headings).fold(0, |widest, text| widest.max(width(text)));
    let height = deal.iter().fold(0, |height, group| height.max(group.len()));
    if height > TALLEST_COLUMN {
        let heading = |group: usize| fill(words.group_is, &[&headings[group]]);
        return (0..3).flat_map(|g| listing(&heading(g), &deal[g], people, words)).collect();
    }
    if 3 * widest + 2 * GAP > SCREEN_WIDTH {
        let block = |group: usize| {
            let names = deal[group].iter().flat_map(|&hero| listing("", &[hero], people, words));
            std::iter::once(headings[group].clone()).chain(names)
        };
        return (0..3).flat_map(block).collect();
    }

    let row = |cells: [&str; 3]| {
        let padded = cells.map(|cell| cell.to_string() + &" ".repeat(widest + GAP - width(cell)));
        padded.concat().trim_end().to_string()
    };
    let cell = |group: usize, line: usize| deal[group].get(line).map_or("", |&h| &*people[h].name);
    let mut lines = vec![row([0, 1, 2].map(|g| &*headings[g])), row([&*"-".repeat(widest); 3])];
    lines.extend((0..height).map(|line| row([0, 1, 2].map(|group| cell(group, line)))));
    lines
}

/// The names after a heading and on indented lines, as many to a line as fit.
fn listing(heading: &str, heroes: &[Hero], people: &[Person], words: &Words) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    lines.extend((!heading.is_empty()).then(|| heading.to_string()));
    for (index, &hero) in heroes.iter().enumerate() {
        let comma = if index + 1 < heroes.len() { words.comma } else { "" };
        let item = people[hero].name.clone() + comma;
        match lines.last_mut() {
            Some(line) if width(line) + width(item.trim_end()) <= SCREEN_WIDTH => *line += &item,
            _ => lines
                .extend(break_up(&item, SCREEN_WIDTH - 2).iter().map(|part| format!("  {}", part))),
        }
    }
    lines.iter().map(|line| line.trim_end().to_string()).collect()
}

/// Cuts text that is wider than a whole line.
fn break_up(text: &str, room: usize) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for c in text.chars() {
        if c != ' ' && width(&line) + width(c.encode_utf8(&mut [0; 4])) > room {
            lines.push(std::mem::take(&mut line).trim_end().to_string());
        }
        line.push(c);
    }
    lines.push(line);
    lines
}

/// Puts the values in place of the `{}` in a phrase.
fn fill(phrase: &str, values: &[&dyn ToString]) -> String {
    let mut values = values.iter().map(|value| value.to_string());
    phrase.split("{}").map(|part| part.to_string() + &values.next().unwrap_or_default()).collect()
}

// ---- Who is played ----

const MOST_NAMES: usize = 108;

/// A name as it is dealt, and the sentence that reveals it.
struct Person {
    name: String,
    reveal: String,
}

struct Names {
    name: &'static str,
    nickname: &'static str,
}

/// A line of `HEROES`.
struct Record {
    traditional: Names,
    simplified: Names,
    pinyin: &'static str,
}

fn record(line: &'static str) -> Record {
    let mut fields = line.splitn(5, ' ');
    let mut field = || fields.next().expect("every line has five fields");
    Record {
        traditional: Names { name: field(), nickname: field() },
        simplified: Names { name: field(), nickname: field() },
        pinyin: field(),
    }
}

fn heroes(count: usize, language: Language) -> Vec<Person> {
    let records: Vec<Record> = HEROES.lines().take(count).map(record).collect();
    let person = |(hero, rank): (&Record, usize)| {
        let Names { name, nickname } = match language {
            Language::Simplified => &hero.simplified,
            _ => &hero.traditional,
        };
        let reveal = |title: &str| fill(language.words().hero, &[&title, nickname, &rank]);
        if language != Language::English {
            return Person { name: name.to_string(), reveal: reveal(name) };
        }
        let namesakes = records.iter().filter(|other| other.pinyin == hero.pinyin).count();
        let distinction = if namesakes > 1 { format!(" ({})", rank) } else { String::new() };
        Person {
            name: format!("{}{}", hero.pinyin, distinction),
            reveal: reveal(&format!("{} ({})", hero.pinyin, name)),
        }
    };
    records.iter().zip(1..).map(person).collect()
}

/// One name a line.
fn parse_names(text: &str) -> Result<Vec<&str>, String> {
    let mut names: Vec<(&str, usize)> = Vec::new();
    for (line, number) in text.split("\r\n").flat_map(|part| part.split(['\r', '\n'])).zip(1..) {
        let fault = |message: &str| format!("line {}: {}", number, message);
        if line.contains(['\0', '\u{fffd}']) {
            return Err(fault("the text is in another encoding; save it as UTF-8"));
        }
        let name = line.trim_matches(is_blank);
        // Line separators and changes of writing direction would wreck the columns too.
        let steers = |c: &char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if let Some(control) = name.chars().find(|c| c.is_control() || steers(c)) {
            return Err(fault(&format!(
                "the name holds the control character U+{:04X}",
                control as u32
            )));
        }
        if let Some((_, first)) = names.iter().find(|(earlier, _)| *earlier == name) {
            return Err(fault(&format!("the same name is on line {}", first)));
        }
        if width(name) > 0 {
            names.push((name, number));
        }
        if names.len() > MOST_NAMES {
            return Err(fault("more than 108 names"));
        }
    }
    if names.len() < 2 {
        return Err(format!("expected 2 to 108 names, one a line, found {}", names.len()));
    }
    Ok(names.into_iter().map(|(name, _)| name).collect())
}

fn read_people(path: &Path, words: &Words) -> Result<Vec<Person>, String> {
    const LARGEST: usize = 1 << 20;
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(LARGEST as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    if bytes.len() > LARGEST {
        return Err("the file is over 1 MB, too large for a list of names".to_string());
    }
    let person = |name: &str| Person { name: name.into(), reveal: fill(words.person, &[&name]) };
    Ok(parse_names(&String::from_utf8_lossy(&bytes))?.into_iter().map(person).collect())
}

// ---- The command line ----

#[derive(PartialEq)]
enum Mode {
    Classic,
    All,
    Names(PathBuf),
    Liar,
}

struct Options {
    mode: Mode,
    language: Language,
    seed: u64,
    explain: bool,
    help: bool,
}

fn parse_options(mut args: impl Iterator<Item = OsString>) -> Result<Options, String> {
    let settings = ["LC_ALL", "LC_MESSAGES", "LANG"].map(std::env::var);
    let locale = settings.iter().flatten().find(|locale| !locale.is_empty());
    let language = locale.and_then(|tag| Language::from_tag(tag)).unwrap_or(Language::English);
    let seed = RandomState::new().build_hasher().finish();
    let mut options = Options { mode: Mode::Classic, language, seed, explain: false, help: false };
    let mut modes = Vec::new();
    while let Some(arg) = args.next() {
        let arg = arg.to_string_lossy();
        let (name, attached) = arg.split_once('=').map_or((&*arg, None), |(n, v)| (n, Some(v)));
        let mut value = || attached.map(OsString::from).or_else(|| args.next());
        match (name, attached) {
            ("--lang", _) => {
                let language = value().and_then(|tag| Language::from_tag(tag.to_str()?));
                options.language = language.ok_or("--lang takes zh-hant, zh-hans or en")?;
            }
            ("--seed", _) => {
                let seed = value().and_then(|seed| seed.to_str()?.parse().ok());
                options.seed = seed.ok_or("--seed takes a number from 0 to 2^64 - 1")?;
            }
            ("--names", _) => {
                modes.push(Mode::Names(value().ok_or("--names takes a file")?.into()))
            }
            ("--all", None) => modes.push(Mode::All),
            ("--liar", None) => modes.push(Mode::Liar),
            ("--explain", None) => options.explain = true,
            ("--help" | "-h", None) => options.help = true,
            _ if options.help => {}
            _ => return Err(format!("unknown option {:?}; try --help", arg)),
        }
    }
    options.mode = modes.pop().unwrap_or(Mode::Classic);
    if !options.help && modes.iter().any(|mode| *mode != options.mode) {
        return Err("give only one of --all, --names and --liar".to_string());
    }
    Ok(options)
}

fn start() -> io::Result<()> {
    let refusal = |message: String| io::Error::new(io::ErrorKind::Other, message);
    let options = parse_options(std::env::args_os().skip(1)).map_err(refusal)?;
    if options.help {
        return writeln!(io::stdout(), "{}", options.language.words().help);
    }
    let people = match &options.mode {
        Mode::Classic | Mode::Liar => heroes(27, options.language),
        Mode::All => heroes(108, options.language),
        Mode::Names(path) => read_people(path, options.language.words())
            .map_err(|message| refusal(format!("{}: {}", path.display(), message)))?,
    };
    play(&options, &people, &mut io::stdout().lock())
}

// ---- Words and tables ----

#[derive(Clone, Copy, Debug, PartialEq)]
enum Language {
    Traditional,
    Simplified,
    English,
}

impl Language {
    /// Reads a tag such as `zh-hant`, or a locale such as `zh_TW.UTF-8`.
    fn from_tag(tag: &str) -> Option<Language> {
        let tag = tag.to_lowercase();
        match tag.split(['-', '_', '.', '@']).collect::<Vec<_>>()[..] {
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some(Language::Traditional),
            ["zh"] | ["zh", "hans" | "cn" | "sg" | "utf" | "utf8", ..] => {
                Some(Language::Simplified)
            }
            ["en", ..] => Some(Language::English),
            _ => None,
        }
    }

    fn words(self) -> &'static Words {
        match self {
            Language::Traditional => &TRADITIONAL,
            Language::Simplified => &SIMPLIFIED,
            Language::English => &ENGLISH,
        }
    }
}

struct Words {
    think: &'static str,
    may_lie: &'static str,
    round: &'static str,
    group: &'static str,
    group_is: &'static str,
    ask: &'static str,
    pardon: &'static str,
    no_undo: &'static str,
    hero: &'static str,
    person: &'static str,
    lie: &'static str,
    no_lie: &'static str,
    nobody: &'static str,
    again: &'static str,
    digits: &'static str,
    candidates: &'static str,
    comma: &'static str,
    help: &'static str,
}

const ENGLISH: Words = Words {
    think: "Think of one of these names, and I will find it.",
    may_lie: "You may lie once.",
    round: "Round {} of {}",
    group: "Group {}",
    group_is: "{}: ",
    ask: "Which group holds it? (1, 2, 3; u undoes, q quits)",
    pardon: "I did not understand that.",
    no_undo: "There is no answer to undo.",
    hero: "You are thinking of {}, nicknamed {}, rank {}.",
    person: "You are thinking of {}.",
    lie: "Answer {} was the lie: the name was in group {}.",
    no_lie: "You told no lie.",
    nobody: "Nobody fits those answers.",
    again: "Another game? (y/n; u undoes)",
    digits: "Base-3 digits (each answer less 1): {}",
    candidates: "Candidates left: {}",
    comma: ", ",
    help: "\
Think of a Water Margin hero, and say which group holds the name each round.
Answer 1, 2 or 3 and press Enter; u undoes an answer, q quits.

usage: hero_game [OPTION...]

  --lang L       zh-hant, zh-hans or en (default: from the locale)
  --seed N       repeat the same deals (default: a fresh shuffle)
  --explain      show the base-3 digits and the candidates left
  --help         print this text

At most one of these; without them, the first 27 heroes in three rounds:
  --all          all 108 heroes, in five rounds
  --names FILE   your own list of 2 to 108 names, one a line
  --liar         27 heroes in six rounds, and you may lie once

example: hero_game --liar --lang zh-hant",
};

const TRADITIONAL: Words = Words {
    think: "請在心裡選定下面的一個名字，讓我來猜。",
    may_lie: "你可以說一次謊。",
    round: "第 {} 輪，共 {} 輪",
    group: "第 {} 組",
    group_is: "{}：",
    ask: "這個名字在哪一組？（1、2、3；u 上一步，q 結束）",
    pardon: "我沒看懂。",
    no_undo: "還沒有可以收回的回答。",
    hero: "你想的是{}，綽號{}，排名第 {}。",
    person: "你想的是{}。",
    lie: "第 {} 輪的回答是謊話：名字其實在第 {} 組。",
    no_lie: "你沒有說謊。",
    nobody: "沒有人符合這些回答。",
    again: "再玩一局？（y/n；u 上一步）",
    digits: "三進位數字（每個回答減 1）：{}",
    candidates: "剩下的人選：{}",
    comma: "、",
    help: "\
心裡選定一位《水滸傳》好漢，每一輪說出他的名字在哪一組。
輸入 1、2 或 3 後按 Enter；u 收回上一個回答，q 結束。

用法：hero_game [選項...]

  --lang L       zh-hant、zh-hans 或 en（預設跟隨系統語言）
  --seed N       重現同樣的分組（預設每次重新洗牌）
  --explain      顯示三進位數字和剩下的人選
  --help         顯示本說明

以下選項最多選一個；都不選時，用前 27 位好漢玩三輪：
  --all          全部 108 位好漢，共五輪
  --names FILE   自己的名單，2 到 108 個名字，每行一個
  --liar         27 位好漢，共六輪，你可以說一次謊

例如：hero_game --liar --lang zh-hant",
};

const SIMPLIFIED: Words = Words {
    think: "请在心里选定下面的一个名字，让我来猜。",
    may_lie: "你可以说一次谎。",
    round: "第 {} 轮，共 {} 轮",
    group: "第 {} 组",
    group_is: "{}：",
    ask: "这个名字在哪一组？（1、2、3；u 上一步，q 退出）",
    pardon: "我没看懂。",
    no_undo: "还没有可以撤销的回答。",
    hero: "你想的是{}，绰号{}，排名第 {}。",
    person: "你想的是{}。",
    lie: "第 {} 轮的回答是谎话：名字其实在第 {} 组。",
    no_lie: "你没有说谎。",
    nobody: "没有人符合这些回答。",
    again: "再玩一局？（y/n；u 上一步）",
    digits: "三进制数字（每个回答减 1）：{}",
    candidates: "剩下的人选：{}",
    comma: "、",
    help: "\
心里选定一位《水浒传》好汉，每一轮说出他的名字在哪一组。
输入 1、2 或 3 后按回车；u 撤销上一个回答，q 退出。

用法：hero_game [选项...]

  --lang L       zh-hant、zh-hans 或 en（默认跟随系统语言）
  --seed N       重现同样的分组（默认每次重新洗牌）
  --explain      显示三进制数字和剩下的人选
  --help         显示本说明

以下选项最多选一个；都不选时，用前 27 位好汉玩三轮：
  --all          全部 108 位好汉，共五轮
  --names FILE   自己的名单，2 到 108 个名字，每行一个
  --liar         27 位好汉，共六轮，你可以说一次谎

例如：hero_game --liar --lang zh-hans",
};

/// Combining marks of Latin, Cyrillic, Hebrew, Arabic, Devanagari, Thai, Hangul and kana;
/// joiners; variation selectors.
#[rustfmt::skip]
const ZERO_WIDTH: &[(u32, u32)] = &[
    (0x300, 0x36f), (0x483, 0x489), (0x591, 0x5bd), (0x610, 0x61a), (0x64b, 0x65f),
    (0x900, 0x902), (0x93c, 0x93c), (0x941, 0x948), (0x94d, 0x94d), (0xe31, 0xe31),
    (0xe34, 0xe3a), (0xe47, 0xe4e), (0x1160, 0x11ff), (0x1ab0, 0x1aff), (0x1dc0, 0x1dff),
    (0x200b, 0x200f), (0x2060, 0x2064), (0x20d0, 0x20ff), (0x3099, 0x309a), (0xfe00, 0xfe0f),
    (0xfe20, 0xfe2f), (0xfeff, 0xfeff), (0xe0100, 0xe01ef),
];

/// Chinese, Japanese and Korean scripts, full-width forms, the blocks of emoji, and then the
/// emoji that are scattered among narrow symbols.
#[rustfmt::skip]
const DOUBLE_WIDTH: &[(u32, u32)] = &[
    (0x1100, 0x115f), (0x2e80, 0x303e), (0x3041, 0xa4cf), (0xac00, 0xd7a3), (0xf900, 0xfaff),
    (0xfe10, 0xfe19), (0xfe30, 0xfe6f), (0xff01, 0xff60), (0xffe0, 0xffe6), (0x1f300, 0x1f64f),
    (0x1f680, 0x1f6ff), (0x1f900, 0x1faff), (0x20000, 0x3fffd),
    (0x231a, 0x231b), (0x2329, 0x232a), (0x23e9, 0x23ec), (0x23f0, 0x23f0), (0x23f3, 0x23f3),
    (0x25fd, 0x25fe), (0x2614, 0x2615), (0x2648, 0x2653), (0x267f, 0x267f), (0x2693, 0x2693),
    (0x26a1, 0x26a1), (0x26aa, 0x26ab), (0x26bd, 0x26be), (0x26c4, 0x26c5), (0x26ce, 0x26ce),
    (0x26d4, 0x26d4), (0x26ea, 0x26ea), (0x26f2, 0x26f3), (0x26f5, 0x26f5), (0x26fa, 0x26fa),
    (0x26fd, 0x26fd), (0x2705, 0x2705), (0x270a, 0x270b), (0x2728, 0x2728), (0x274c, 0x274c),
    (0x274e, 0x274e), (0x2753, 0x2755), (0x2757, 0x2757), (0x2795, 0x2797), (0x27b0, 0x27b0),
    (0x27bf, 0x27bf), (0x2b1b, 0x2b1c), (0x2b50, 0x2b50), (0x2b55, 0x2b55), (0x1f004, 0x1f004),
    (0x1f0cf, 0x1f0cf), (0x1f18e, 0x1f18e), (0x1f191, 0x1f19a), (0x1f200, 0x1f202),
    (0x1f210, 0x1f23b), (0x1f240, 0x1f248), (0x1f250, 0x1f251), (0x1f260, 0x1f265),
    (0x1f7e0, 0x1f7eb), (0x1f7f0, 0x1f7f0),
];

/// In order of rank: name and nickname in Traditional script, the same in Simplified, pinyin.
const HEROES: &str = "\
宋江 呼保義 宋江 呼保义 Song Jiang
盧俊義 玉麒麟 卢俊义 玉麒麟 Lu Junyi
吳用 智多星 吴用 智多星 Wu Yong
公孫勝 入雲龍 公孙胜 入云龙 Gongsun Sheng
關勝 大刀 关胜 大刀 Guan Sheng
林沖 豹子頭 林冲 豹子头 Lin Chong
秦明 霹靂火 秦明 霹雳火 Qin Ming
呼延灼 雙鞭 呼延灼 双鞭 Huyan Zhuo
花榮 小李廣 花荣 小李广 Hua Rong
柴進 小旋風 柴进 小旋风 Chai Jin
李應 撲天鵰 李应 扑天雕 Li Ying
朱仝 美髯公 朱仝 美髯公 Zhu Tong
魯智深 花和尚 鲁智深 花和尚 Lu Zhishen
武松 行者 武松 行者 Wu Song
董平 雙槍將 董平 双枪将 Dong Ping
張清 沒羽箭 张清 没羽箭 Zhang Qing
楊志 青面獸 杨志 青面兽 Yang Zhi
徐寧 金槍手 徐宁 金枪手 Xu Ning
索超 急先鋒 索超 急先锋 Suo Chao
戴宗 神行太保 戴宗 神行太保 Dai Zong
劉唐 赤髮鬼 刘唐 赤发鬼 Liu Tang
李逵 黑旋風 李逵 黑旋风 Li Kui
史進 九紋龍 史进 九纹龙 Shi Jin
穆弘 沒遮攔 穆弘 没遮拦 Mu Hong
雷橫 插翅虎 雷横 插翅虎 Lei Heng
李俊 混江龍 李俊 混江龙 Li Jun
阮小二 立地太歲 阮小二 立地太岁 Ruan Xiao'er
張橫 船火兒 张横 船火儿 Zhang Heng
阮小五 短命二郎 阮小五 短命二郎 Ruan Xiaowu
張順 浪裡白條 张顺 浪里白条 Zhang Shun
阮小七 活閻羅 阮小七 活阎罗 Ruan Xiaoqi
楊雄 病關索 杨雄 病关索 Yang Xiong
石秀 拼命三郎 石秀 拼命三郎 Shi Xiu
解珍 兩頭蛇 解珍 两头蛇 Xie Zhen
解寶 雙尾蠍 解宝 双尾蝎 Xie Bao
燕青 浪子 燕青 浪子 Yan Qing
朱武 神機軍師 朱武 神机军师 Zhu Wu
黃信 鎮三山 黄信 镇三山 Huang Xin
孫立 病尉遲 孙立 病尉迟 Sun Li
宣贊 醜郡馬 宣赞 丑郡马 Xuan Zan
郝思文 井木犴 郝思文 井木犴 Hao Siwen
韓滔 百勝將 韩滔 百胜将 Han Tao
彭玘 天目將 彭玘 天目将 Peng Qi
單廷珪 聖水將 单廷珪 圣水将 Shan Tinggui
魏定國 神火將 魏定国 神火将 Wei Dingguo
蕭讓 聖手書生 萧让 圣手书生 Xiao Rang
裴宣 鐵面孔目 裴宣 铁面孔目 Pei Xuan
歐鵬 摩雲金翅 欧鹏 摩云金翅 Ou Peng
鄧飛 火眼狻猊 邓飞 火眼狻猊 Deng Fei
燕順 錦毛虎 燕顺 锦毛虎 Yan Shun
楊林 錦豹子 杨林 锦豹子 Yang Lin
凌振 轟天雷 凌振 轰天雷 Ling Zhen
蔣敬 神算子 蒋敬 神算子 Jiang Jing
呂方 小溫侯 吕方 小温侯 Lü Fang
郭盛 賽仁貴 郭盛 赛仁贵 Guo Sheng
安道全 神醫 安道全 神医 An Daoquan
皇甫端 紫髯伯 皇甫端 紫髯伯 Huangfu Duan
王英 矮腳虎 王英 矮脚虎 Wang Ying
扈三娘 一丈青 扈三娘 一丈青 Hu Sanniang
鮑旭 喪門神 鲍旭 丧门神 Bao Xu
樊瑞 混世魔王 樊瑞 混世魔王 Fan Rui
孔明 毛頭星 孔明 毛头星 Kong Ming
孔亮 獨火星 孔亮 独火星 Kong Liang
項充 八臂哪吒 项充 八臂哪吒 Xiang Chong
李袞 飛天大聖 李衮 飞天大圣 Li Gun
金大堅 玉臂匠 金大坚 玉臂匠 Jin Dajian
馬麟 鐵笛仙 马麟 铁笛仙 Ma Lin
童威 出洞蛟 童威 出洞蛟 Tong Wei
童猛 翻江蜃 童猛 翻江蜃 Tong Meng
孟康 玉幡竿 孟康 玉幡竿 Meng Kang
侯健 通臂猿 侯健 通臂猿 Hou Jian
陳達 跳澗虎 陈达 跳涧虎 Chen Da
楊春 白花蛇 杨春 白花蛇 Yang Chun
鄭天壽 白面郎君 郑天寿 白面郎君 Zheng Tianshou
陶宗旺 九尾龜 陶宗旺 九尾龟 Tao Zongwang
宋清 鐵扇子 宋清 铁扇子 Song Qing
樂和 鐵叫子 乐和 铁叫子 Yue He
龔旺 花項虎 龚旺 花项虎 Gong Wang
丁得孫 中箭虎 丁得孙 中箭虎 Ding Desun
穆春 小遮攔 穆春 小遮拦 Mu Chun
曹正 操刀鬼 曹正 操刀鬼 Cao Zheng
宋萬 雲裡金剛 宋万 云里金刚 Song Wan
杜遷 摸著天 杜迁 摸着天 Du Qian
薛永 病大蟲 薛永 病大虫 Xue Yong
施恩 金眼彪 施恩 金眼彪 Shi En
李忠 打虎將 李忠 打虎将 Li Zhong
周通 小霸王 周通 小霸王 Zhou Tong
湯隆 金錢豹子 汤隆 金钱豹子 Tang Long
杜興 鬼臉兒 杜兴 鬼脸儿 Du Xing
鄒淵 出林龍 邹渊 出林龙 Zou Yuan
鄒潤 獨角龍 邹润 独角龙 Zou Run
朱貴 旱地忽律 朱贵 旱地忽律 Zhu Gui
朱富 笑面虎 朱富 笑面虎 Zhu Fu
蔡福 鐵臂膊 蔡福 铁臂膊 Cai Fu
蔡慶 一枝花 蔡庆 一枝花 Cai Qing
李立 催命判官 李立 催命判官 Li Li
李雲 青眼虎 李云 青眼虎 Li Yun
焦挺 沒面目 焦挺 没面目 Jiao Ting
石勇 石將軍 石勇 石将军 Shi Yong
孫新 小尉遲 孙新 小尉迟 Sun Xin
顧大嫂 母大蟲 顾大嫂 母大虫 Gu Dasao
張青 菜園子 张青 菜园子 Zhang Qing
孫二娘 母夜叉 孙二娘 母夜叉 Sun Erniang
王定六 活閃婆 王定六 活闪婆 Wang Dingliu
郁保四 險道神 郁保四 险道神 Yu Baosi
白勝 白日鼠 白胜 白日鼠 Bai Sheng
時遷 鼓上蚤 时迁 鼓上蚤 Shi Qian
段景住 金毛犬 段景住 金毛犬 Duan Jingzhu";

#[cfg(test)]
mod tests {
    use super::*;

    fn truthful_answers(game: &Game, hero: Hero) -> Vec<usize> {
        let group = |deal: &Deal| deal.iter().position(|group| group.contains(&hero)).unwrap();
        game.deals.iter().map(group).collect()
    }

    #[test]
    fn any_list_takes_the_fewest_rounds_in_even_groups() {
        for count in 2..=MOST_NAMES {
            let game = Game::new(count, false, &mut Random(count as u64));
            assert!(3usize.pow(game.deals.len() as u32 - 1) < count);
            assert!(game.deals.iter().flatten().all(|g| (3 * g.len()).abs_diff(count) < 3));
            for hero in 0..count {
                assert_eq!(game.candidates(&truthful_answers(&game, hero)), [hero]);
            }
        }
    }

    #[test]
    fn answers_fit_one_liar_or_nobody() {
        let game = Game::new(27, true, &mut Random(1));
        assert!(game.deals.iter().flatten().all(|group| group.len() == 9));
        let fitting: Vec<_> = (0..729).map(|n| game.candidates(&code(n, 6)).len()).collect();
        // Each hero has the truth and twelve single lies.
        assert_eq!((fitting.iter().max(), fitting.iter().sum()), (Some(&1), 27 * 13));
    }

    #[test]
    fn keys_come_in_many_forms() {
        for line in
            ["2", " 2\r\n", "２", "二", "\u{feff}2", "\u{3000}②", "第二组", "第二組", "第 2 组"]
        {
            assert_eq!(key(line), Key::Group(1));
        }
        assert_eq!(["Ｕ", "Q", ""].map(key), [Key::Undo, Key::Quit, Key::Other]);
        assert_eq!(["4", "1 2", "12"].map(key), [Key::Other; 3]);
        let long_line = "x".repeat(256) + "1\n3";
        let mut input = long_line.as_bytes();
        let keys = [0; 3].map(|_| read_key(&mut input).unwrap());
        assert_eq!(keys, [Key::Other, Key::Group(2), Key::Quit]);
    }

    #[test]
    fn widths_count_terminal_cells() {
        assert_eq!(["宋江", "Lü", "Lu\u{308}", "김민준", "𠮷田 A"].map(width), [4, 2, 2, 6, 6]);
        assert_eq!(["⭐", "✅", "★", "⚡A"].map(width), [2, 2, 1, 3]);
    }
}
