//! Guess the hero. This program has one bug: find it.

use std::io::{self, Write};

#[rustfmt::skip]
const NAMES: [&str; 27] = [
    "宋江", "盧俊義", "吳用", "公孫勝", "關勝", "林沖", "秦明", "呼延灼", "花榮",
    "柴進", "李應", "朱仝", "魯智深", "武松", "董平", "張清", "楊志", "徐寧",
    "索超", "戴宗", "劉唐", "李逵", "史進", "穆弘", "雷橫", "李俊", "阮小二",
];

fn main() -> io::Result<()> {
    let mut numbers = io::stdin().lines().flat_map(|line| {
        line.unwrap().split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<i64>>()
    });
    let mut out = io::BufWriter::new(io::stdout());
    for game in 1..=numbers.next().unwrap() {
        let _seed = numbers.next();
        writeln!(out, "GAME #{}", game)?;
        let mut pile = NAMES.to_vec();
        for _ in 0..3 {
            let mut groups =
                [0, 1, 2].map(|g| pile.iter().copied().skip(g).step_by(3).collect::<Vec<_>>());
            for (g, group) in groups.iter().enumerate() {
                writeln!(out, "{}: {}", g + 1, group.join(" "))?;
            }
            out.flush()?;
            groups.swap(0, numbers.next().unwrap() as usize - 1);
            pile = groups.concat();
        }
        writeln!(out, "HERO: {}", pile[0])?;
        out.flush()?;
    }
    Ok(())
}
