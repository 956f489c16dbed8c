//! Guess the hero (猜水滸英雄) as one web page, which works offline. `--help` lists the options.
//! Our own program: [its page](../../testdata/hero_page/README.md) shows the game.
//!
//! Input: none. Output: an HTML file.
//!
//! Idea: a game has only 1 + 3 + 9 = 13 deals, one for each list of answers so far. So deal whole
//! games here, exactly as `hero_guess` does, and let the page only show them. The deal after
//! answer a (0 to 2) to deal i is deal `3i + 1 + a`.

use std::collections::hash_map::RandomState;
use std::ffi::OsString;
use std::hash::{BuildHasher, Hasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

// ---- The deals ----

const HEROES: usize = 27;
const DEALS: usize = 13;
const GAMES: u64 = 48;

/// A place in the ranking, from 0.
type Hero = usize;

/// Three groups of nine, end to end, each with a third of the candidates.
fn deal(candidates: &[Hero], random: &mut Random) -> Vec<Hero> {
    let mut others: Vec<Hero> = (0..HEROES).filter(|hero| !candidates.contains(hero)).collect();
    let mut candidates = candidates.to_vec();
    shuffle(&mut candidates, random);
    shuffle(&mut others, random);
    let third = |all: &[Hero], which: usize| all[which * all.len() / 3..][..all.len() / 3].to_vec();
    let group = |which| {
        let mut group = [third(&candidates, which), third(&others, which)].concat();
        shuffle(&mut group, random);
        group
    };
    (0..3).flat_map(group).collect()
}

fn every_deal(seed: u64) -> Vec<Vec<Hero>> {
    let mut states = vec![((0..HEROES).collect::<Vec<_>>(), Random(seed))];
    let mut deals = Vec::new();
    for index in 0..DEALS {
        let (candidates, mut random) = states[index].clone();
        deals.push(deal(&candidates, &mut random));
        for group in deals[index].chunks(HEROES / 3) {
            let kept = candidates.iter().copied().filter(|hero| group.contains(hero));
            states.push((kept.collect(), random));
        }
    }
    deals
}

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

// ---- The user's portraits ----

const LARGEST_PICTURE: u64 = 2 << 20;

fn image_type(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..] => Some("png"),
        [0xff, 0xd8, 0xff, ..] => Some("jpeg"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("webp"),
        _ => None,
    }
}

/// Whether the file goes on to the end that its format gives it.
fn is_complete(kind: &str, bytes: &[u8]) -> bool {
    let last = |mark: &[u8]| bytes.windows(mark.len()).rposition(|window| window == mark);
    match kind {
        "png" => last(b"IEND").is_some(),
        "jpeg" => last(&[0xff, 0xd9]) > last(&[0xff, 0xda]), // the end, after the last scan
        "gif" => last(b"\0;").map_or(false, |end| bytes[end + 2..].iter().all(|&byte| byte == 0)),
        _ => {
            u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]) as usize <= bytes.len() - 8
        }
    }
}

fn base64(bytes: &[u8]) -> String {
    let digits = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let spell = |three: &[u8]| {
        let bits = (0..3).fold(0, |bits, i| (bits << 8) | *three.get(i).unwrap_or(&0) as usize);
        let digit = |i: usize| digits[(bits >> (18 - 6 * i)) % 64] as char;
        [0, 1, 2, 3].map(|i| if i <= three.len() { digit(i) } else { '=' })
    };
    bytes.chunks(3).flat_map(spell).collect()
}

/// By the name in any of the three forms.
fn hero_named(text: &str) -> Option<Hero> {
    let plain = |name: &str| name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
    TABLE.lines().position(|line| line.split('|').take(3).any(|name| plain(name) == plain(text)))
}

/// A file's name starts with a rank, a hero's name, or both.
fn hero_of_file(file: &str) -> Result<Option<Hero>, String> {
    let rest = file.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let rank: Option<usize> = file[..file.len() - rest.len()].trim().parse().ok();
    let named = hero_named(rest.trim_start_matches('.').split('.').next().unwrap_or(""));
    let rank_stands_alone = rest.is_empty() || rest.starts_with('.');
    match (rank, named) {
        (Some(rank), Some(hero)) if rank != hero + 1 => {
            Err(format!("that hero has rank {}, not {}", hero + 1, rank))
        }
        (Some(rank @ 1..=HEROES), None) if rank_stands_alone => Ok(Some(rank - 1)),
        _ => Ok(named),
    }
}

fn data_url(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(LARGEST_PICTURE + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    let kind = image_type(&bytes).ok_or("it is no PNG, JPEG, GIF or WebP image")?;
    if bytes.len() as u64 > LARGEST_PICTURE {
        return Err("it is over 2 MB; make it smaller".to_string());
    }
    if !is_complete(kind, &bytes) {
        note(&format!("warning: {:?} is cut short, and may not show whole", path));
    }
    Ok(format!("data:image/{};base64,{}", kind, base64(&bytes)))
}

/// For each hero, the picture as a URL, or nothing.
fn read_pictures(folder: &Path) -> Result<Vec<String>, String> {
    if !folder.is_dir() {
        return Err(format!("{:?} is not a folder", folder));
    }
    let paths = std::fs::read_dir(folder).and_then(|all| all.map(|one| Ok(one?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| format!("{:?}: {}", folder, error))?;
    paths.sort();
    let mut pictures = vec![String::new(); HEROES];
    for path in paths.iter().filter(|path| path.is_file()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if name.starts_with('.') || name == "thumbs.db" || name == "desktop.ini" {
            continue;
        }
        let url = data_url(path).map_err(|fault| format!("{:?}: {}", path, fault))?;
        match hero_of_file(&name).map_err(|fault| format!("{:?}: {}", path, fault))? {
            Some(hero) if pictures[hero].is_empty() => pictures[hero] = url,
            Some(hero) => {
                return Err(format!("{:?}: rank {} has a picture already", path, hero + 1))
            }
            None => note(&format!("warning: {:?} is named after none of the 27 heroes", path)),
        }
    }
    if pictures.iter().all(String::is_empty) {
        return Err(format!("{:?} has no picture named like 1.png or 宋江.jpg", folder));
    }
    Ok(pictures)
}

// ---- The command line ----

const HELP: &str = "\
Prints the hero game as one web page, which works offline.

usage: hero_page [OPTION...] > game.html

  --lang L         open in zh-hant, zh-hans or en (default: the browser's language)
  --seed N         deal as hero_guess does, from seed N upward (default: a fresh seed)
  --pictures DIR   use your own portraits, named like 1.png, 宋江.jpg or Song Jiang.webp;
                   PNG, JPEG, GIF or WebP, at most 2 MB each
  --help           print this text";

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

    fn tag(self) -> &'static str {
        match self {
            Language::Traditional => "zh-Hant",
            Language::Simplified => "zh-Hans",
            Language::English => "en",
        }
    }
}

struct Options {
    language: Option<Language>,
    seed: u64,
    picture_folder: Option<PathBuf>,
}

/// `None` asks for the help text.
fn parse_options(mut args: impl Iterator<Item = OsString>) -> Result<Option<Options>, String> {
    let seed = RandomState::new().build_hasher().finish();
    let mut options = Options { language: None, seed, picture_folder: None };
    while let Some(arg) = args.next() {
        let arg = arg.to_string_lossy();
        let (name, attached) = arg.split_once('=').map_or((&*arg, None), |(n, v)| (n, Some(v)));
        let mut value = || attached.map(OsString::from).or_else(|| args.next()).unwrap_or_default();
        match name {
            "--lang" => {
                let language = value().to_str().and_then(Language::from_tag);
                options.language = Some(language.ok_or("--lang takes zh-hant, zh-hans or en")?);
            }
            "--seed" => {
                let seed = value().to_str().and_then(|seed| seed.parse().ok());
                options.seed = seed.ok_or("--seed takes a number from 0 to 2^64 - 1")?;
            }
            "--pictures" => options.picture_folder = Some(value().into()),
            "--help" | "-h" => return Ok(None),
            _ => return Err(format!("unknown option {:?}; try --help", arg)),
        }
    }
    Ok(Some(options))
}

/// Nothing of the user's reaches the page but base64, so nothing needs escaping.
fn page(options: &Options, pictures: &[String]) -> String {
    let games: Vec<_> =
        (0..GAMES).map(|game| every_deal(options.seed.wrapping_add(game))).collect();
    let language = options.language.map_or("", Language::tag);
    let data = format!(
        "const LANGUAGE = {:?};\nconst TABLE = {:?};\nconst GAMES = {:?};\nconst PICTURES = {:?};",
        language, TABLE, games, pictures
    );
    format!("{MARKUP}<style>{STYLE}</style>\n<script>\n{data}{PORTRAITS}{GAME}</script>\n</html>")
}

fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", text);
}

/// The page, or the help text.
fn text_to_print() -> Result<String, String> {
    let options = match parse_options(std::env::args_os().skip(1))? {
        Some(options) => options,
        None => return Ok(HELP.to_string()),
    };
    let pictures = match &options.picture_folder {
        Some(folder) => read_pictures(folder)?,
        None => Vec::new(),
    };
    Ok(page(&options, &pictures))
}

fn main() {
    let outcome = match text_to_print() {
        Ok(text) => writeln!(io::stdout(), "{}", text),
        Err(message) => Err(io::Error::new(io::ErrorKind::Other, message)),
    };
    if let Some(error) = outcome.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        note(&format!("error: {}", error));
        std::process::exit(2);
    }
}

// ---- The page ----

/// In order of rank: the name and the nickname, each in Traditional, Simplified and English. Then
/// the portrait: the background's hue, the face, the hat, its colour, the beard and the paint.
const TABLE: &str = "\
宋江|宋江|Song Jiang|呼保義|呼保义|Guardian of Right|45 tan official black goatee none
盧俊義|卢俊义|Lu Junyi|玉麒麟|玉麒麟|Jade Unicorn|160 pale horned jade full none
吳用|吴用|Wu Yong|智多星|智多星|Star of Wisdom|215 pale scholar blue goatee star
公孫勝|公孙胜|Gongsun Sheng|入雲龍|入云龙|Cloud Dragon|270 pale topknot purple long dot
關勝|关胜|Guan Sheng|大刀|大刀|Great Blade|110 red helmet jade long none
林沖|林冲|Lin Chong|豹子頭|豹子头|Leopard Head|195 gold brim white moustache spots
秦明|秦明|Qin Ming|霹靂火|霹雳火|Thunderbolt|25 red helmet gold bristles bolt
呼延灼|呼延灼|Huyan Zhuo|雙鞭|双鞭|Twin Maces|60 tan horned black bristles wings
花榮|花荣|Hua Rong|小李廣|小李广|Little Li Guang|335 pale plumes white none dot
柴進|柴进|Chai Jin|小旋風|小旋风|Little Whirlwind|290 pale official gold moustache none
李應|李应|Li Ying|撲天鵰|扑天雕|Soaring Eagle|205 tan plumes red goatee wings
朱仝|朱仝|Zhu Tong|美髯公|美髯公|Splendid Beard|80 red official blue long none
魯智深|鲁智深|Lu Zhishen|花和尚|花和尚|Tattooed Monk|30 tan monk red bristles dot
武松|武松|Wu Song|行者|行者|The Pilgrim|5 tan mane black none none
董平|董平|Dong Ping|雙槍將|双枪将|Twin Spears|180 pale helmet red none none
張清|张清|Zhang Qing|沒羽箭|没羽箭|Featherless Arrow|95 pale plumes jade none star
楊志|杨志|Yang Zhi|青面獸|青面兽|Blue-Faced Beast|50 blue brim red goatee wings
徐寧|徐宁|Xu Ning|金槍手|金枪手|Golden Lancer|235 pale helmet gold moustache none
索超|索超|Suo Chao|急先鋒|急先锋|Eager Vanguard|140 gold horned red full bolt
戴宗|戴宗|Dai Zong|神行太保|神行太保|Magic Traveller|170 tan scholar gold moustache bolt
劉唐|刘唐|Liu Tang|赤髮鬼|赤发鬼|Red-Haired Devil|220 blue mane red bristles spots
李逵|李逵|Li Kui|黑旋風|黑旋风|Black Whirlwind|15 black band red bristles wings
史進|史进|Shi Jin|九紋龍|九纹龙|Nine Dragons|125 pale topknot blue none waves
穆弘|穆弘|Mu Hong|沒遮攔|没遮拦|Unstoppable|310 white band purple full star
雷橫|雷横|Lei Heng|插翅虎|插翅虎|Winged Tiger|255 gold official red bristles stripes
李俊|李俊|Li Jun|混江龍|混江龙|River Dragon|200 jade band blue full waves
阮小二|阮小二|Ruan Xiao'er|立地太歲|立地太岁|Lord of Doom|185 tan straw gold moustache stripes";

const MARKUP: &str = r#"<!DOCTYPE html>
<html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>猜水滸英雄</title>
<header>
  <h1 data-word="title"></h1>
  <label><input type="checkbox" id="how" autocomplete="off"> <span data-word="how"></span></label>
  <button id="undo" data-word="undo"></button>
  <button id="again" data-word="again"></button>
  <select id="language" aria-label="Language" autocomplete="off">
    <option value="zh-Hant">繁體</option><option value="zh-Hans">简体</option><option value="en">English</option>
  </select>
</header>
<p id="prompt" aria-live="polite" tabindex="-1"></p>
<noscript>This game needs JavaScript. 本游戏需要 JavaScript。</noscript>
<main id="table">
  <nav id="tabs"><button></button><button></button><button></button></nav>
  <div id="groups"><section></section><section></section><section></section></div>
  <div id="answers"><button></button><button></button><button></button></div>
</main>
<div id="reveal" hidden></div>
<p id="keys" data-word="keys"></p>
"#;

const STYLE: &str = r#"
:root { color-scheme: light dark; --page: #f5eedd; --panel: #e7dbbf; --ink: #2b2118; --red: #a82a1e;
  font: clamp(15px, min(1.25vw, 2.2vh), 30px) system-ui, sans-serif; }
@media (prefers-color-scheme: dark) { :root { --page: #1d1a17; --panel: #352e27; --ink: #f3e9d6; } }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; padding: .6rem 1rem; height: 100vh; height: 100dvh; min-height: 20rem; display: flex;
  flex-direction: column; gap: .5rem; background: var(--page); color: var(--ink); }
header { display: flex; flex-wrap: wrap; align-items: center; gap: .4rem .6rem; }
header a { width: 44px; line-height: 44px; color: inherit; font-size: 1.4rem; text-align: center; text-decoration: none; }
h1 { flex: 1; margin: 0; font: bold 1.6rem serif; white-space: nowrap; }
button, select { padding: .35rem .7rem; border: 1px solid #8a7a60; border-radius: .4rem; font: inherit;
  background: var(--panel); color: inherit; cursor: pointer; touch-action: manipulation; }
button:disabled { opacity: .45; cursor: default; }
:focus-visible { outline: 3px solid #2f7de1; outline-offset: 2px; }
#prompt { margin: 0; text-align: center; text-wrap: balance; font-size: 1.2rem; outline: 0; }
#keys { margin: 0; text-align: center; font-size: .85rem; }
@media (pointer: coarse), (max-height: 480px) { #keys { display: none; } }
main { flex: 1; min-height: 0; display: flex; flex-direction: column; gap: .5rem; }
#tabs, #groups, #answers, section { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 1rem; }
#tabs { display: none; }
#groups { flex: 1; min-height: 0; grid-template-rows: minmax(0, 1fr); }
section { grid-template-rows: repeat(3, minmax(0, 1fr)); gap: .4rem; padding: .45rem; border-radius: .7rem;
  background: var(--panel); }
#answers button { padding: .6rem 0; border: 0; background: var(--red); color: #fff; font-size: 1.25rem; font-weight: bold; }
.card { position: relative; display: flex; flex-direction: column; margin: 0; overflow: hidden; text-align: center;
  border-radius: .5em; background: #fffdf6; color: #2b2118; box-shadow: 0 1px 3px #0006; }
.portrait { flex: 1; min-height: 0; position: relative;
  background: radial-gradient(circle, hsl(var(--hue) 75% 88%) 35%, hsl(var(--hue) 55% 66%)); }
.portrait > * { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain; }
.name { display: block; font: bold 1.3em/1.25 serif; }
.nickname { display: block; padding-bottom: .2em; font-size: .85em; }
:lang(en) .name { font-size: .95em; line-height: 1.4; }
:lang(en) .nickname { font-size: .72em; }
.rank { position: absolute; top: .25em; left: .25em; min-width: 1.7em; border-radius: .25em; font-size: .8em;
  line-height: 1.6; background: var(--red); color: #fff; }
.how .card:not(.candidate) { opacity: .3; filter: grayscale(1); }
.how .candidate { outline: .2rem solid var(--ink); }
#reveal { flex: 1; min-height: 0; display: flex; justify-content: center; padding-bottom: 1rem; }
#reveal .card { width: min(100%, 62vh); font-size: 2.4rem; animation: turn .5s; }
@keyframes turn { from { transform: scaleX(0); } }
@media (prefers-reduced-motion) { #reveal .card { animation: none; } }
/* Where three groups do not fit side by side, each gets a tab. */
@media (max-width: 760px), (max-height: 480px), (max-aspect-ratio: 1/1) {
  body { padding: .4rem .5rem; gap: .3rem; }
  h1 { font-size: 1.25rem; }
  header { gap: 0 .3rem; font-size: .85rem; }
  label { display: flex; align-items: center; gap: .2rem; white-space: nowrap; }
  button, select, label { min-height: 44px; }
  header button, select { padding: 0 .4rem; }
  #prompt { font-size: 1rem; }
  main { gap: .3rem; }
  #tabs, #answers { display: grid; gap: .3rem; }
  #tabs button { padding: 0; border-radius: .7rem .7rem 0 0; background: none; }
  #tabs [aria-pressed=true] { background: var(--ink); color: var(--page); font-weight: bold; }
  #groups { grid-template-columns: minmax(0, 1fr); }
  section:not(.open) { display: none; }
  #answers button { padding: 0; font-size: 1rem; }
  #answers button:not(.open) { border: 2px solid var(--red); background: none; color: inherit; font-weight: normal; }
}
@media (max-width: 480px) {
  h1 { flex-basis: calc(100% - 50px); }
  label { flex: 1; }
}
/* A phone on its side: the tabs and the answers stand left and right of the cards. */
@media (max-height: 480px) and (min-aspect-ratio: 1/1) {
  main { flex-direction: row; }
  #tabs, #answers { flex: 0 0 5.2rem; grid-template-columns: minmax(0, 1fr); }
  #tabs button { border-radius: .7rem 0 0 .7rem; }
  #groups { min-width: 0; }
  section { grid-template: repeat(2, minmax(0, 1fr)) / repeat(5, minmax(0, 1fr)); gap: .25rem; padding: .25rem; font-size: .85rem; }
  #reveal .card { font-size: 1.4rem; }
}
"#;

const PORTRAITS: &str = r##"
const COLOURS = { pale: "#fbe3cb", tan: "#dba572", red: "#c8382b", gold: "#e8b53a", blue: "#3f74b8",
  jade: "#3f9c7a", black: "#35343d", white: "#f7f5ef", purple: "#7d4aa3" };
const HAIR = "#1b1a20";
const shape = (path, fill) => `<path d="${path}" fill="${fill}"/>`;
const stroke = (path, colour, width) => `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
const disc = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
const mirrored = half => `${half}<g transform="scale(-1 1)">${half}</g>`;
const DOME = "M-24 40Q-25 14 0 14Q25 14 24 40Q0 30-24 40Z";
const HATS = {
  official: c => mirrored(shape("M20 27Q46 17 47 28Q46 38 20 31Z", c)) + shape("M-14 20Q-15 4 0 4Q15 4 14 20Z", c)
    + shape(DOME, c) + disc(0, 27, 3.5, COLOURS.jade),
  helmet: c => shape("M0 14Q-15 8-8 1Q0 5 8 1Q15 8 0 14Z", COLOURS.red) + mirrored(shape("M22 34L33 64L22 62Z", c))
    + shape("M-25 41Q-24 18 0 11Q24 18 25 41L8 35L0 39L-8 35Z", c) + disc(0, 25, 4, COLOURS.white),
  horned: c => mirrored(shape("M14 24Q36 22 33 2Q45 28 21 35Z", COLOURS.white)) + shape(DOME, c) + disc(0, 24, 5, COLOURS.gold),
  plumes: c => mirrored(stroke("M5 18Q18-8 46 14", "#8a4b1d", 3.5)) + shape(DOME, c)
    + [-15, 0, 15].map(x => disc(x, x ? 23 : 17, 5, COLOURS.red)).join(""),
  scholar: c => mirrored(shape("M22 30Q38 50 33 76L28 70Q30 50 21 40Z", c)) + shape("M-24 39L-19 9H19L24 39Q0 31-24 39Z", c)
    + shape("M-4 19h8v9h-8Z", COLOURS.white),
  topknot: c => disc(0, 13, 9, HAIR) + shape(DOME, HAIR) + shape("M-10 14h20v7h-20Z", c) + stroke("M-21 11L21 8", c, 3),
  brim: c => shape("M-17 28Q-16 10 0 10Q16 10 17 28Z", c) + shape("M-44 37Q0 14 44 37Q0 33-44 37Z", c)
    + shape("M0 11Q-12 12-11 3Q0-1 11 3Q12 12 0 11Z", COLOURS.red),
  straw: c => shape("M-45 39L0 7L45 39Q0 31-45 39Z", c) + mirrored(stroke("M0 7L12 35M0 7L28 36", "#8a5a1d", 1)),
  monk: c => [-7, 0, 7].map(x => disc(x, 27, 1.2, HAIR)).join("") + mirrored([[29, 84], [22, 92], [12, 97]].map(([x, y]) => disc(x, y, 5, c)).join("")),
  mane: c => mirrored(shape("M0 12L10 6L15 14L27 11L27 22L38 25L32 34L39 46L31 50L36 74L23 64L22 38L0 33Z", c))
    + stroke("M-24 37Q0 26 24 37", COLOURS.gold, 4) + disc(0, 30, 4, COLOURS.gold),
  band: c => disc(0, 14, 7, HAIR) + shape(DOME, HAIR) + shape("M-24 31Q0 22 24 31V39Q0 30-24 39Z", c) + shape("M24 34L41 25L37 36L43 46Z", c),
};
const MOUSTACHE = mirrored(shape("M0 65Q10 62 17 73Q8 68 0 68Z", HAIR));
const BEARDS = {
  none: "",
  moustache: MOUSTACHE,
  goatee: MOUSTACHE + shape("M-5 76H5L0 95Z", HAIR),
  full: shape("M-23 58Q-26 92 0 93Q26 92 23 58Q18 70 0 64Q-18 70-23 58Z", HAIR),
  long: mirrored(shape("M23 58L21 97L14 72Z", HAIR)) + shape("M-14 70Q0 59 14 70L9 100H-9Z", HAIR),
  bristles: mirrored(shape("M23 54L33 60L26 65L33 75L23 75L25 87L14 83L10 94L0 88V64Q18 70 23 54Z", HAIR)),
};
const PAINTS = {
  none: () => "",
  dot: () => disc(0, 41, 2.6, COLOURS.red),
  star: () => shape("M0 35l2 4 4 2-4 2-2 4-2-4-4-2 4-2Z", COLOURS.gold),
  bolt: () => shape("M3 35L-4 43H0L-2 51L5 41H1Z", COLOURS.white),
  wings: () => mirrored(shape("M3 53Q6 41 22 40Q22 60 3 53Z", COLOURS.white)),
  spots: () => mirrored(disc(17, 59, 1.8, HAIR) + disc(11, 60, 1.3, HAIR) + disc(20, 54, 1.2, HAIR)),
  stripes: () => mirrored(stroke("M22 56L13 58M21 61L14 62", HAIR, 1.8)),
  waves: () => mirrored(stroke("M9 59q3-4 6 0t6-1", "#174a8c", 2)),
};

/** A face in the manner of an opera mask. */
function portrait([face, hat, hatColour, beard, paint]) {
  const eye = shape("M5 52Q11 46 18 49Q12 55 5 52Z", "#fff") + disc(11, 50.5, 2, HAIR) + stroke("M5 46L19 42", HAIR, 2.6);
  return `<svg viewBox="-50 0 100 100" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    <g stroke="${HAIR}" stroke-width=".9" stroke-linejoin="round" stroke-linecap="round">`
    + shape("M-42 101Q-38 80-12 76H12Q38 80 42 101Z", "hsl(var(--hue) 50% 32%)")
    + mirrored(disc(23, 53, 4.5, COLOURS[face]))
    + shape("M-23 44Q-23 19 0 19Q23 19 23 44Q25 80 0 82Q-25 80-23 44Z", COLOURS[face])
    + PAINTS[paint]() + mirrored(eye) + stroke("M-3 60Q0 63 3 60", HAIR, 1.2) + BEARDS[beard]
    + stroke("M-5 71Q0 74 5 71", "#d9594c", 2.2) + HATS[hat](COLOURS[hatColour]) + "</g></svg>";
}
"##;

const GAME: &str = r##"
const WORDS = {
  "zh-Hant": { title: "猜水滸英雄", how: "顯示原理", undo: "上一步", again: "再玩一局", group: "第 # 組", answer: "在第 # 組",
    first: "心裡選定一位好漢。他在哪一組？", next: "他現在在哪一組？", round: "第 # 輪，共 3 輪。",
    left: "還剩 # 位人選。", keys: "鍵盤：按 1、2、3 回答，按 U 回到上一步。", found: "你想的是#！" },
  "zh-Hans": { title: "猜水浒英雄", how: "显示原理", undo: "上一步", again: "再玩一局", group: "第 # 组", answer: "在第 # 组",
    first: "心里选定一位好汉。他在哪一组？", next: "他现在在哪一组？", round: "第 # 轮，共 3 轮。",
    left: "还剩 # 位人选。", keys: "键盘：按 1、2、3 回答，按 U 回到上一步。", found: "你想的是#！" },
  "en": { title: "Guess the Hero", how: "Show how", undo: "Undo", again: "Play again", group: "Group #", answer: "In group #",
    first: "Think of a hero. Which group is he in?", next: "Which group is he in now?", round: "Round # of 3. ",
    left: " Candidates left: #.", keys: "Keys: 1, 2 or 3 to answer, U to undo.", found: "You are thinking of #!" },
};
const HEROES = TABLE.split("\n").map(line => {
  const [hant, hans, en, hantNick, hansNick, enNick, looks] = line.split("|");
  const [hue, ...face] = looks.split(" ");
  return { hue, face, name: { "zh-Hant": hant, "zh-Hans": hans, en },
    nickname: { "zh-Hant": hantNick, "zh-Hans": hansNick, en: enNick } };
});
const byId = id => document.getElementById(id);
const eachChild = (id, action) => [...byId(id).children].forEach(action);
const say = (word, value) => WORDS[byId("language").value][word].replace("#", value);
const nameOf = (hero, kind = "name") => HEROES[hero][kind][byId("language").value];
let game = 0, answers = [], openTab = 0;

/** The groups on the table, if the game is not over, and the heroes who fit every answer. */
function position() {
  const groupsOf = deal => [0, 9, 18].map(at => deal.slice(at, at + 9));
  let index = 0, candidates = [...HEROES.keys()];
  for (const answer of answers) {
    candidates = groupsOf(GAMES[game][index])[answer].filter(hero => candidates.includes(hero));
    index = 3 * index + 1 + answer;
  }
  return { groups: answers.length < 3 ? groupsOf(GAMES[game][index]) : [[], [], []], candidates };
}

function card(hero, isCandidate) {
  const { hue, face } = HEROES[hero];
  const picture = PICTURES[hero] ? `<img alt="" src="${PICTURES[hero]}">` : portrait(face);
  return `<figure class="card${isCandidate ? " candidate" : ""}" data-rank="${hero + 1}" style="--hue: ${hue}">
    <div class="portrait">${picture}</div><span class="rank">${hero + 1}</span>
    <figcaption><b class="name">${nameOf(hero)}</b><span class="nickname">${nameOf(hero, "nickname")}</span></figcaption></figure>`;
}

/** Given a damaged picture, Chromium refuses to decode it, and Firefox decodes it to nothing. */
async function isBlank(url) {
  const bytes = Uint8Array.from(atob(url.split(",")[1]), char => char.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes])).catch(() => null);
  if (!picture) return true;
  const canvas = document.createElement("canvas"), pen = canvas.getContext("2d");
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return pen.getImageData(0, 0, canvas.width, canvas.height).data.every(byte => byte === 0);
}

/** A picture that shows nothing gives way to the drawn face. */
async function checkPicture(url, hero) {
  if (url && await isBlank(url)) {
    PICTURES[hero] = "";
    show();
  }
}

function show() {
  const { groups, candidates } = position(), over = answers.length === 3, how = byId("how").checked;
  document.documentElement.lang = byId("language").value;
  document.title = say("title");
  document.querySelectorAll("[data-word]").forEach(element => element.textContent = say(element.dataset.word));
  byId("prompt").textContent = over ? say("found", nameOf(candidates[0]))
    : say("round", answers.length + 1) + say(answers.length ? "next" : "first") + (how ? say("left", candidates.length) : "");
  eachChild("tabs", (tab, i) => {
    tab.textContent = say("group", i + 1);
    tab.setAttribute("aria-pressed", i === openTab);
  });
  eachChild("groups", (section, i) => {
    section.innerHTML = groups[i].map(hero => card(hero, candidates.includes(hero))).join("");
    section.setAttribute("aria-label", say("group", i + 1));
    section.classList.toggle("open", i === openTab);
  });
  eachChild("answers", (button, i) => {
    button.textContent = say("answer", i + 1);
    button.classList.toggle("open", i === openTab);
  });
  byId("groups").classList.toggle("how", how);
  byId("reveal").innerHTML = over ? card(candidates[0], true) : "";
  [byId("table").hidden, byId("reveal").hidden, byId("undo").disabled] = [over, !over, !answers.length];
}

function goTo(newAnswers) {
  [answers, openTab] = [newAnswers.slice(0, 3), 0];
  show();
  // At either end the pressed button is gone or disabled, or a second Enter on it would do harm.
  if (answers.length % 3 === 0) byId("prompt").focus();
}

eachChild("tabs", (tab, i) => tab.onclick = () => { openTab = i; show(); });
// The second click of a double click would answer a deal that nobody has seen.
eachChild("answers", (button, i) => button.onclick = event => event.detail > 1 || goTo([...answers, i]));
byId("undo").onclick = () => goTo(answers.slice(0, -1));
byId("again").onclick = () => {
  game = (game + 1) % GAMES.length;
  goTo([]);
};
// Nothing follows the hero's card, so Tab would leave the page.
byId("prompt").onkeydown = event => {
  if (event.key !== "Tab" || event.shiftKey || answers.length < 3) return;
  event.preventDefault();
  byId("again").focus();
};
byId("how").onchange = byId("language").onchange = window.onpageshow = show;
document.onkeydown = event => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  // The code names the key even while a Chinese input method is on.
  const digit = /^(?:Digit|Numpad)?([123])$/.exec(event.code) || /^([123])$/.exec(event.key);
  if (digit) goTo([...answers, digit[1] - 1]);
  else if (event.code === "KeyU" || event.key === "Backspace") byId("undo").click();
};
const spoken = /^zh-(hant|tw|hk|mo)/i.test(navigator.language) ? "zh-Hant" : /^zh/i.test(navigator.language) ? "zh-Hans" : "en";
byId("language").value = LANGUAGE || spoken;
show();
PICTURES.forEach(checkPicture);
"##;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_three_answers_fit_exactly_one_hero() {
        for deals in (0..20).map(every_deal) {
            for answers in (0..27).map(|number| [number / 9, number / 3 % 3, number % 3]) {
                let (mut index, mut fitting) = (0, (0..HEROES).collect::<Vec<_>>());
                for answer in answers {
                    fitting.retain(|hero| deals[index][9 * answer..][..9].contains(hero));
                    index = 3 * index + 1 + answer;
                }
                assert_eq!(fitting.len(), 1);
            }
        }
    }

    #[test]
    fn base64_meets_rfc_4648() {
        let spelled = ["", "f", "fo", "foobar"].map(|text| base64(text.as_bytes()));
        assert_eq!(spelled, ["", "Zg==", "Zm8=", "Zm9vYmFy"]);
    }
}
