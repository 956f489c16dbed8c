// ---- Bulk reader: the same in the tuned solvers; edit it in scripts/template/bulk.rs ----

use bulk::*;

/// The usual reader copies its input, and gives each bit a byte. This one packs digits straight
/// from its buffer.
pub mod bulk {
    use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Result, Stdout, Write};
    use std::ops::RangeInclusive;

    pub struct BulkReader {
        source: BufReader<io::Stdin>,
        line_number: usize,
    }

    impl BulkReader {
        pub fn number(&mut self, range: RangeInclusive<usize>) -> Result<usize> {
            const LONGEST: usize = 24;
            let mut word = String::new();
            self.skip_blanks(true)?;
            while let (Some(byte @ (0 | b'!'..=b'~')), 0..=LONGEST) = (self.peek()?, word.len()) {
                word.push(byte as char);
                self.source.consume(1);
            }
            let value = word.parse().ok().filter(|n| range.contains(n) && word.len() <= LONGEST);
            let what = format!("a number from {} to {}", range.start(), range.end());
            value.ok_or_else(|| self.expected(&what, &word))
        }

        /// Appends `count` bits from one line to `words`, the first as the lowest bit of a new
        /// word. Blanks or commas may stand between them; returns whether any did.
        pub fn row(&mut self, count: usize, words: &mut Vec<u64>) -> Result<bool> {
            let (mut read, mut gaps) = (0, false);
            self.skip_blanks(true)?;
            while read < count {
                if read % 64 == 0 {
                    let blocks = self.source.fill_buf()?.chunks_exact(64).take((count - read) / 64);
                    let before = words.len();
                    words.extend(blocks.map_while(pack));
                    self.source.consume(64 * (words.len() - before));
                    read += 64 * (words.len() - before);
                    if read == count {
                        break;
                    }
                    words.push(0);
                }
                let digit = loop {
                    let next = self.peek()?;
                    gaps |= !matches!(next, Some(b'0' | b'1'));
                    match self.skip_blanks(false)? {
                        Some(digit @ (b'0' | b'1')) => break digit,
                        Some(b',') if read > 0 => self.source.consume(1),
                        None | Some(b'\n' | b'\r') if read > 0 => {
                            let message = format!("expected {} bits, found {}", count, read);
                            return Err(self.error(&message));
                        }
                        other => return Err(self.expected("0 or 1", &text_of(other))),
                    }
                };
                self.source.consume(1);
                let last = words.len() - 1;
                words[last] |= u64::from(digit & 1) << (read % 64);
                read += 1;
            }
            match self.peek()? {
                Some(b',') => self.source.consume(1),
                Some(0 | b'!'..=b'~') => self.end_line()?,
                _ => {}
            }
            Ok(gaps)
        }

        pub fn end_line(&mut self) -> Result<()> {
            match self.skip_blanks(false)? {
                None | Some(b'\n' | b'\r') => Ok(()),
                other => Err(self.expected("the end of the line", &text_of(other))),
            }
        }

        fn peek(&mut self) -> Result<Option<u8>> {
            Ok(self.source.fill_buf()?.first().copied())
        }

        /// Returns the byte that it stops at.
        fn skip_blanks(&mut self, across_lines: bool) -> Result<Option<u8>> {
            loop {
                match self.peek()? {
                    Some(end @ (b'\n' | b'\r')) if !across_lines => return Ok(Some(end)),
                    Some(b'\n') => self.line_number += 1,
                    Some(1..=b' ') => {}
                    Some(lead @ 0x80..=0xff) => {
                        let mut text = String::new();
                        let length = lead.leading_ones().into();
                        match self.source.by_ref().take(length).read_to_string(&mut text) {
                            Ok(_) if text.chars().all(blank) => continue,
                            Ok(_) => return Err(self.expected("a digit", &text)),
                            Err(error) => return Err(self.error(&error.to_string())),
                        }
                    }
                    other => return Ok(other),
                }
                self.source.consume(1);
            }
        }

        /// An error that says what stands here in place of `what`.
        fn expected(&self, what: &str, word: &str) -> io::Error {
            self.error(&match word {
                "" => format!("expected {}, found the end of the input", what),
                _ => format!("expected {}, found {:?}", what, word),
            })
        }

        fn error(&self, message: &str) -> io::Error {
            io::Error::new(ErrorKind::Other, format!("line {}: {}", self.line_number, message))
        }
    }

    /// 64 digits as a word, if all are 0 or 1.
    #[inline]
    pub fn pack(digits: &[u8]) -> Option<u64> {
        const ONES: u64 = u64::from_ne_bytes([1; 8]);
        let (mut word, mut seen) = (0, 0);
        for index in 0..8 {
            let mut eight = [0; 8];
            eight.copy_from_slice(&digits[8 * index..][..8]);
            let values = u64::from_le_bytes(eight) ^ (ONES * b'0' as u64);
            seen |= values;
            // The product gathers the low bit of every byte in the top byte.
            word |= (values.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
        }
        (seen & !ONES == 0).then_some(word)
    }

    fn text_of(byte: Option<u8>) -> String {
        byte.map(char::from).into_iter().collect()
    }

    /// Any white space, a control character such as Ctrl-Z, or a byte-order mark.
    fn blank(c: char) -> bool {
        matches!(c, '\u{1}'..=' ' | '\u{feff}') || c.is_whitespace()
    }

    /// Calls `solve` on the standard input and output.
    pub fn serve(solve: fn(&mut BulkReader, &mut BufWriter<Stdout>) -> Result<()>) {
        let source = BufReader::with_capacity(1 << 16, io::stdin());
        let mut input = BulkReader { source, line_number: 1 };
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
        match solve(&mut input, &mut out).and(out.flush()) {
            Ok(()) => {
                // Look only at what has arrived, since the writer may never close the input.
                if !String::from_utf8_lossy(input.source.buffer()).chars().all(blank) {
                    eprintln!("warning: text follows the last case");
                }
            }
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(error) => {
                eprintln!("error: {}", error);
                std::process::exit(2);
            }
        }
    }
}

// ---- End of the bulk reader ----
