//! Guess the hero, by the digits of his number in base 3.
//! Fails the case `a_line_a_game`.

#[rustfmt::skip]
const NAMES: [&str; 27] = [
    "宋江", "盧俊義", "吳用", "公孫勝", "關勝", "林沖", "秦明", "呼延灼", "花榮",
    "柴進", "李應", "朱仝", "魯智深", "武松", "董平", "張清", "楊志", "徐寧",
    "索超", "戴宗", "劉唐", "李逵", "史進", "穆弘", "雷橫", "李俊", "阮小二",
];

fn main() {
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    for game in 1..=lines.next().unwrap().trim().parse().unwrap() {
        lines.next();
        println!("GAME #{}", game);
        let (mut hero, mut answers): (usize, Vec<usize>) = (0, Vec::new());
        for weight in [1, 3, 9] {
            for digit in 0..3 {
                let group = (0..27).filter(|hero| hero / weight % 3 == digit);
                let names: Vec<_> = group.map(|hero| NAMES[hero]).collect();
                println!("{}: {}", digit + 1, names.join(" "));
            }
            if answers.is_empty() {
                let line = lines.next().unwrap_or_else(|| "1".to_string());
                answers = line.split_whitespace().rev().map(|word| word.parse().unwrap()).collect();
            }
            hero += (answers.pop().unwrap() - 1) % 3 * weight;
        }
        println!("HERO: {}", NAMES[hero]);
    }
}
