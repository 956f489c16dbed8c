#![allow(unused)]

use std::io::{self, BufWriter, Write};

fn solve(input: &mut Input, out: &mut impl Write) -> io::Result<()> {
    let n: usize = input.read();
    let m: usize = input.read();
    let equations: Vec<String> = input.list(n);
    let right_sides: String = input.read();

    // Print the solutions here with writeln!(out, ...)?, or -1.

    Ok(())
}

/// The unread words of one line, last first. It reads no further ahead, so it can interact.
pub struct Input(Vec<String>);

impl Input {
    pub fn has_more(&mut self) -> bool {
        let mut line = String::new();
        while self.0.is_empty() && io::stdin().read_line(&mut line).unwrap() > 0 {
            self.0 = line.split_whitespace().rev().map(String::from).collect();
        }
        !self.0.is_empty()
    }

    /// The next word, as a number, a `char` or a `String`.
    #[track_caller]
    pub fn read<T: std::str::FromStr>(&mut self) -> T {
        assert!(self.has_more(), "the input has ended");
        let (word, kind) = (self.0.pop().unwrap(), std::any::type_name::<T>());
        match word.parse() {
            Ok(value) => value,
            Err(_) => panic!("cannot read {:?} as {}", word, kind),
        }
    }

    pub fn list<T: std::str::FromStr>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.read()).collect()
    }
}

fn main() -> io::Result<()> {
    let run = || solve(&mut Input(Vec::new()), &mut BufWriter::new(io::stdout()));
    let large_stack = std::thread::Builder::new().stack_size(256 << 20);
    large_stack.spawn(run)?.join().unwrap_or_else(|_| std::process::exit(101))
}
