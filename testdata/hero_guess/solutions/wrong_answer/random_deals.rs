//! Guess the hero, by dealing at random three times.
//! Fails the case `every_answer`.

use std::io::{self, Write};

#[rustfmt::skip]
const NAMES: [&str; 27] = [
    "宋江", "盧俊義", "吳用", "公孫勝", "關勝", "林沖", "秦明", "呼延灼", "花榮",
    "柴進", "李應", "朱仝", "魯智深", "武松", "董平", "張清", "楊志", "徐寧",
    "索超", "戴宗", "劉唐", "李逵", "史進", "穆弘", "雷橫", "李俊", "阮小二",
];

fn main() -> io::Result<()> {
    let mut numbers = io::stdin().lines().flat_map(|line| {
        line.unwrap().split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<u64>>()
    });
    let mut out = io::BufWriter::new(io::stdout());
    for game in 1..=numbers.next().unwrap() {
        let mut state = numbers.next().unwrap();
        writeln!(out, "GAME #{}", game)?;
        let (mut pile, mut candidates) = (NAMES, NAMES.to_vec());
        for _ in 0..3 {
            for place in 1..27 {
                state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                pile.swap(place, (state >> 32) as usize % (place + 1));
            }
            for (g, group) in pile.chunks(9).enumerate() {
                writeln!(out, "{}: {}", g + 1, group.join(" "))?;
            }
            out.flush()?;
            let chosen = pile.chunks(9).nth(numbers.next().unwrap() as usize - 1).unwrap();
            candidates.retain(|hero| chosen.contains(hero));
        }
        writeln!(out, "HERO: {}", candidates.first().unwrap_or(&NAMES[0]))?;
        out.flush()?;
    }
    Ok(())
}
