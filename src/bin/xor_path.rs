//! Shortest Path Problem?, in the format of Codeforces 845G.
//! <https://codeforces.com/problemset/problem/845/G>
//!
//! A walk may repeat edges, and its length is the XOR of their weights. Find the shortest.
//!
//! Input: `n m` (up to 100,000 each), then m edges `x y w` (w from 0 to 10^8) of a connected graph.
//! Output: the least length of a walk from vertex 1 to vertex n.
//!
//! Idea: a walk can go round any cycle for free, since the way there and back cancels. Grow a
//! spanning tree edge by edge, with a *union-find*. An edge within one tree closes a cycle, which
//! goes into a basis. The lengths of all walks are the tree's own way, XOR the span of that basis.
//!
//! Complexity: O(m · (log n + BITS)) time, O(n) memory.

use std::io::{self, Write};
use std::mem::swap;

const BITS: usize = 27;

/// Entry i is a number whose highest bit is i, or 0 if there is none.
type Basis = [u32; BITS];

#[derive(Clone, Copy)]
struct Vertex {
    /// A root has none.
    parent: Option<usize>,
    /// The length of the spanning tree's way to the parent.
    distance: u32,
    /// For a root, the number of vertices in its tree.
    size: u32,
}

const ALONE: Vertex = Vertex { parent: None, distance: 0, size: 1 };

/// The least XOR of `length` with any numbers of the basis.
fn least_xor(basis: &Basis, mut length: u32) -> u32 {
    for cycle in basis.iter().rev() {
        length = length.min(length ^ cycle);
    }
    length
}

/// Adds a cycle to the span. What the basis cannot take away from it has a new highest bit.
fn insert(basis: &mut Basis, cycle: u32) {
    let rest = least_xor(basis, cycle);
    if rest != 0 {
        basis[31 - rest.leading_zeros() as usize] = rest;
    }
}

/// The root of a vertex's tree, and the length of the way there.
fn find(forest: &[Vertex], mut vertex: usize) -> (usize, u32) {
    let mut walked = 0;
    while let Some(parent) = forest[vertex].parent {
        walked ^= forest[vertex].distance;
        vertex = parent;
    }
    (vertex, walked)
}

fn add_edge(forest: &mut [Vertex], basis: &mut Basis, x: usize, y: usize, weight: u32) {
    let (mut root_x, to_x) = find(forest, x);
    let (mut root_y, to_y) = find(forest, y);
    let root_to_root = to_x ^ weight ^ to_y;
    if root_x == root_y {
        insert(basis, root_to_root);
    } else {
        // The smaller tree goes below the larger, so that `find` takes at most log n steps.
        if forest[root_x].size > forest[root_y].size {
            swap(&mut root_x, &mut root_y);
        }
        forest[root_x].parent = Some(root_y);
        forest[root_x].distance = root_to_root;
        forest[root_y].size += forest[root_x].size;
    }
}

/// The least length of a walk from x to y, which lie in one tree.
fn shortest_walk(forest: &[Vertex], basis: &Basis, x: usize, y: usize) -> u32 {
    let (_, to_x) = find(forest, x);
    let (_, to_y) = find(forest, y);
    least_xor(basis, to_x ^ to_y)
}

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let n: usize = input.number(1..=100_000)?;
    let m: usize = input.number(n - 1..=100_000)?;
    let mut forest = vec![ALONE; n + 1];
    let mut basis = [0; BITS];
    for _ in 0..m {
        let x: usize = input.number(1..=n)?;
        let y: usize = input.number(1..=n)?;
        let weight: u32 = input.number(0..=100_000_000)?;
        add_edge(&mut forest, &mut basis, x, y, weight);
    }
    let (root, _) = find(&forest, 1);
    if forest[root].size as usize != n {
        return Err(input.error("the graph is not connected"));
    }
    writeln!(out, "{}", shortest_walk(&forest, &basis, 1, n))
}

fn main() {
    serve(solve)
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

    fn random(state: &mut u64) -> u64 {
        *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        *state >> 32
    }

    #[test]
    fn agrees_with_listing_every_length_at_every_vertex() {
        let mut state = 1;
        for n in (1..=7).cycle().take(700) {
            let mut below = |bound: usize| random(&mut state) as usize % bound;
            let mut edges: Vec<_> = (1..n).map(|x| (x, below(x), below(32) as u32)).collect();
            for _ in 0..below(4) {
                edges.insert(below(n), (below(n), below(n), below(32) as u32));
            }
            let (mut forest, mut basis) = (vec![ALONE; n], [0; BITS]);
            for &(x, y, weight) in &edges {
                add_edge(&mut forest, &mut basis, x, y, weight);
            }

            let (mut seen, mut stack) = (std::collections::BTreeSet::new(), vec![(0, 0)]);
            while let Some((at, length)) = stack.pop() {
                if seen.insert((at, length)) {
                    let touching = edges.iter().filter(|edge| edge.0 == at || edge.1 == at);
                    stack.extend(touching.map(|&(x, y, w)| (x + y - at, length ^ w)));
                }
            }
            let shortest = seen.iter().find(|state| state.0 == n - 1).map(|state| state.1);
            assert_eq!(Some(shortest_walk(&forest, &basis, 0, n - 1)), shortest);
        }
    }
}
