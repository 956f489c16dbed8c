//! The floor of `judge.py bench`: reads all the input, and writes as many bytes as its argument says.

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let mut left: usize = std::env::args().nth(1).and_then(|size| size.parse().ok()).unwrap_or(0);
    let mut buffer = vec![0; 1 << 16];
    while io::stdin().read(&mut buffer)? > 0 {}
    buffer.fill(b'\n'); // which `stdout` passes on at once
    while left > 0 {
        left -= io::stdout().write(&buffer[..left.min(buffer.len())])?;
    }
    Ok(())
}
