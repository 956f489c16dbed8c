//! The hero game, with numbers for names: deal by one base-3 digit a round.
//! Fails the case `live_every_hero`.

fn main() {
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    loop {
        let mut hero = 0;
        for place in [1, 3, 9] {
            let groups =
                [0, 1, 2].map(|g| (0..27).filter(|h| h / place % 3 == g).collect::<Vec<_>>());
            println!("-------  -------  -------");
            for ((a, b), c) in groups[0].iter().zip(&groups[1]).zip(&groups[2]) {
                println!("hero {:02}  hero {:02}  hero {:02}", a, b, c);
            }
            println!("Which group holds it?");
            let answer: usize = lines.next().unwrap().parse().unwrap();
            hero = 3 * hero + answer - 1;
        }
        println!("You are thinking of hero {:02}.\nAnother game?", hero);
        if lines.next().unwrap() != "y" {
            break;
        }
    }
}
