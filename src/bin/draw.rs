//! Draws Lights Out boards and sign triangles as SVG.
//! Our own program: [its page](../../testdata/draw/README.md) shows what it can do.
//!
//! Input: rows of 0 and 1, or one row of `+` and `-`. `--help` lists the rest.
//! Output: one SVG picture.
//!
//! Idea: a small picture gets a shape for each cell. In a large one, a cell is a pixel or so, and
//! each row is a single path that draws the runs of ones. The picture brings its own background,
//! and tells cells apart by lightness and by shape, so it needs neither a light page nor colour.
//!
//! Complexity: O(cells) time and memory.

use std::io::{self, Write};

const LONGEST_SIDE: usize = 2000;
const LONGEST_LINE: usize = 100_000;
const MOST_PANELS: usize = 100;
/// Beyond this side, cells are too small for shapes.
const DETAILED_SIDE: usize = 40;

const CELL: usize = 26;
const MARGIN: usize = 16;
const TEXT_LINE: usize = 24;
const PAGE_WIDTH: usize = 800;

const PAPER: &str = "#fbf8f1";
const INK: &str = "#1f2937";
const LIGHT: &str = "#ffd24a";
const DARK: &str = "#46536a";
const MARK: &str = "#d9480f";

#[derive(Clone, Copy)]
struct Cell {
    /// A light that is on, or the sign `-`.
    on: bool,
    marked: bool,
}

/// One board or triangle of the picture.
#[derive(Default)]
struct Panel {
    caption: String,
    rows: Vec<Vec<Cell>>,
    is_triangle: bool,
    /// A word above each column, or none at all.
    headings: Vec<String>,
    /// The text to the left of the headings, if there are any, and of each row.
    labels: Vec<String>,
}

/// Which cells of a triangle are marked.
#[derive(Clone, Copy)]
enum Marks {
    None,
    Diagonal,
    Centre,
    /// One of the four half-size triangles: the next one in each panel.
    Quarters,
}

/// What the cells of a board say.
#[derive(Clone, Copy, PartialEq)]
enum Writing {
    None,
    Digits,
    Numbers,
}

#[derive(Clone, Copy)]
struct Options {
    writing: Writing,
    marks: Marks,
}

fn triangle(mut signs: Vec<bool>, marks: Marks, panel_number: usize) -> Vec<Vec<Cell>> {
    let (width, mut rows) = (signs.len(), Vec::new());
    for row in 0..width {
        let is_marked = |col: usize| match marks {
            Marks::None => false,
            Marks::Diagonal => row + col + 1 == width,
            Marks::Centre => row % 2 != width % 2 && col % 2 != width % 2,
            Marks::Quarters => 2 * (row % 2) + col % 2 == panel_number % 4,
        };
        let cell = |(col, &on)| Cell { on, marked: is_marked(col) };
        rows.push(signs.iter().enumerate().map(cell).collect());
        signs = signs.windows(2).map(|pair| pair[0] != pair[1]).collect();
    }
    rows
}

/// A guess in pixels, since the viewer chooses the font.
fn text_width(text: &str) -> usize {
    text.chars().map(|c| if c.is_ascii() { 9 } else { 15 }).sum()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Panel {
    fn side(&self) -> usize {
        self.rows.len().max(self.rows[0].len())
    }

    /// The pixels to a cell.
    fn scale(&self) -> usize {
        (DETAILED_SIDE * CELL / self.side()).clamp(1, CELL)
    }

    fn counts(&self) -> Option<String> {
        let count = |on| self.rows.iter().flatten().filter(|cell| cell.on == on).count();
        self.is_triangle.then(|| format!("+: {}\u{2003}−: {}", count(false), count(true)))
    }

    fn labels_width(&self) -> usize {
        self.labels.iter().map(|label| text_width(label)).max().unwrap_or(0)
    }

    fn headings_height(&self) -> usize {
        CELL * !self.headings.is_empty() as usize
    }

    fn size(&self) -> (usize, usize) {
        let texts = || self.counts().into_iter().chain(Some(self.caption.clone()));
        let cells_width = self.rows[0].len() * self.scale();
        let width = texts().map(|text| text_width(&text)).fold(cells_width, usize::max);
        let lines = texts().filter(|text| !text.is_empty()).count();
        let height = self.headings_height() + self.rows.len() * self.scale() + lines * TEXT_LINE;
        (self.labels_width() + width, height)
    }

    fn write(
        &self,
        left: usize,
        mut top: usize,
        options: Options,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (middle, scale) = (left + (self.labels_width() + self.size().0) / 2, self.scale());
        if !self.caption.is_empty() {
            let text = escaped(&self.caption);
            writeln!(out, r#"<text x="{}" y="{}">{}</text>"#, middle, top + 15, text)?;
            top += TEXT_LINE;
        }
        let left = middle - self.rows[0].len() * scale / 2;
        self.write_axes(left, top, out)?;
        top += self.headings_height();
        if self.side() <= DETAILED_SIDE {
            writeln!(out, r#"<g transform="translate({} {})">"#, left, top)?;
            self.write_shapes(options, out)?;
        } else {
            let transform = format!("translate({} {}) scale({})", left, top, scale);
            writeln!(out, r#"<g transform="{}" shape-rendering="crispEdges">"#, transform)?;
            self.write_runs(out)?;
        }
        writeln!(out, "</g>")?;
        let below = top + self.rows.len() * scale + 19;
        let write =
            |counts| writeln!(out, r#"<text x="{}" y="{}">{}</text>"#, middle, below, counts);
        self.counts().map_or(Ok(()), write)
    }

    fn write_axes(&self, left: usize, top: usize, out: &mut impl Write) -> io::Result<()> {
        for (c, heading) in self.headings.iter().enumerate() {
            let (x, y, text) = (left + c * CELL + CELL / 2, top + 18, escaped(heading));
            writeln!(out, r#"<text x="{}" y="{}" font-size="13">{}</text>"#, x, y, text)?;
        }
        for (r, label) in self.labels.iter().enumerate().filter(|(_, label)| !label.is_empty()) {
            let (x, y, style) =
                (left - 6, top + r * CELL + 18, r#"font-size="13" text-anchor="end""#);
            writeln!(out, r#"<text x="{}" y="{}" {}>{}</text>"#, x, y, style, escaped(label))?;
        }
        Ok(())
    }

    fn write_shapes(&self, options: Options, out: &mut impl Write) -> io::Result<()> {
        for (r, row) in self.rows.iter().enumerate() {
            let indent = if self.is_triangle { r * CELL / 2 } else { 0 };
            for (c, cell) in row.iter().enumerate() {
                // A ring would crowd a cell's writing, so such a cell gets a frame.
                let (shape, mark) = match (self.is_triangle, options.writing, cell.on) {
                    (true, _, false) => ("plus", "halo"),
                    (true, _, true) => ("minus", "halo"),
                    (false, Writing::None, false) => ("off", "pale-ring"),
                    (false, Writing::None, true) => ("on", "dark-ring"),
                    (false, Writing::Digits, false) => ("zero", "halo"),
                    (false, Writing::Digits, true) => ("one", "halo"),
                    (false, Writing::Numbers, false) => ("off", "halo"),
                    (false, Writing::Numbers, true) => ("on", "halo"),
                };
                let (x, y) = (indent + c * CELL, r * CELL);
                for id in [shape, mark].iter().take(1 + cell.marked as usize) {
                    write!(out, r##"<use href="#{}" x="{}" y="{}"/>"##, id, x, y)?;
                }
                if options.writing == Writing::Numbers && !self.is_triangle {
                    let (number, ink) = (r * row.len() + c + 1, if cell.on { INK } else { PAPER });
                    let style = format!(r#"font-size="13" fill="{}""#, ink);
                    write!(
                        out,
                        r#"<text x="{}" y="{}" {}>{}</text>"#,
                        x + 13,
                        y + 18,
                        style,
                        number
                    )?;
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn write_runs(&self, out: &mut impl Write) -> io::Result<()> {
        let (on, off) = if self.is_triangle { (INK, "#dfe3ea") } else { (LIGHT, DARK) };
        type Filter = fn(&Cell) -> bool;
        let layers: [(&str, f32, Filter); 3] =
            [(off, 1.0, |_| true), (on, 1.0, |cell| cell.on), (MARK, 0.4, |cell| cell.marked)];
        for (colour, thickness, is_drawn) in layers {
            writeln!(out, r#"<g fill="none" stroke="{}" stroke-width="{}">"#, colour, thickness)?;
            for (r, row) in self.rows.iter().enumerate().filter(|(_, row)| row.iter().any(is_drawn))
            {
                let indent = if self.is_triangle { r as f32 / 2.0 } else { 0.0 };
                write!(out, r#"<path d="M{} {}.5"#, indent, r)?;
                let mut rest = &row[..];
                while let Some(gap) = rest.iter().position(is_drawn) {
                    let run = rest[gap..].iter().take_while(|cell| is_drawn(cell)).count();
                    write!(out, "m{} 0h{}", gap, run)?;
                    rest = &rest[gap + run..];
                }
                writeln!(out, r#""/>"#)?;
            }
            writeln!(out, "</g>")?;
        }
        Ok(())
    }
}

/// Puts the panels side by side, in lines as wide as a page. Returns their corners, and the size.
fn lay_out(panels: &[Panel]) -> (Vec<(usize, usize)>, usize, usize) {
    let (mut corners, mut left, mut top) = (Vec::new(), MARGIN, MARGIN);
    let (mut right, mut bottom) = (0, 0);
    for (width, height) in panels.iter().map(Panel::size) {
        if left > MARGIN && left + width + MARGIN > PAGE_WIDTH {
            (left, top) = (MARGIN, bottom + MARGIN);
        }
        corners.push((left, top));
        (right, bottom) = (right.max(left + width), bottom.max(top + height));
        left += width + 2 * MARGIN;
    }
    (corners, right + MARGIN, bottom + MARGIN)
}

fn write_picture(panels: &[Panel], options: Options, out: &mut impl Write) -> io::Result<()> {
    let (corners, width, height) = lay_out(panels);
    let tile = r#"x="1" y="1" width="24" height="24" rx="5""#;
    let disc = r#"cx="13" cy="13""#;
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="15" text-anchor="middle" fill="{INK}">
<defs>
<rect id="on" {tile} fill="{LIGHT}" stroke="#a67c00"/>
<rect id="off" {tile} fill="{DARK}"/>
<g id="one"><use href="#on"/><text x="13" y="18">1</text></g>
<g id="zero"><use href="#off"/><text x="13" y="18" fill="#fff">0</text></g>
<circle id="dark-ring" {disc} r="9.5" fill="none" stroke="{INK}" stroke-width="2.2"/>
<circle id="pale-ring" {disc} r="9.5" fill="none" stroke="#fff" stroke-width="2.2"/>
<g id="plus" stroke="{INK}"><circle {disc} r="10" fill="#fff"/><path d="M8 13h10M13 8v10" stroke-width="2"/></g>
<g id="minus"><circle {disc} r="10.5"/><path d="M8 13h10" stroke="#fff" stroke-width="2"/></g>
<rect id="halo" {tile} fill="none" stroke="{MARK}" stroke-width="2.5"/>
</defs>
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>"##
    )?;
    for (panel, (left, top)) in panels.iter().zip(corners) {
        panel.write(left, top, options, out)?;
    }
    writeln!(out, "</svg>")
}

// ---- Reading ----

/// The line of the next word, with single spaces.
fn read_line(input: &mut Reader) -> io::Result<String> {
    let is_text = |c: char| !c.is_control() && !('\u{fffd}'..='\u{ffff}').contains(&c);
    let is_gap = |byte: u8| (1..=b' ').contains(&byte) && !b"\r\n".contains(&byte);
    let mut line = String::new();
    loop {
        line += &input.word("text", |word| word.chars().all(is_text).then(|| word.to_string()))?;
        if line.len() > LONGEST_LINE {
            return Err(input.error("the line is longer than 100,000 bytes"));
        }
        match input.skip(is_gap)? {
            None | Some(b'\r' | b'\n') => return Ok(line),
            Some(_) => line.push(' '),
        }
    }
}

/// Adds the headings or a row to the panel, with the label that may stand before them.
fn add_line(panel: &mut Panel, line: &str, marks: Marks, number: usize) -> Result<(), String> {
    let (label, rest) = line.rsplit_once(':').unwrap_or(("", line));
    match rest.trim().strip_prefix('^') {
        Some(_) if !panel.labels.is_empty() => return Err("headings come first".to_string()),
        Some("") => return Err("expected a heading for each column".to_string()),
        Some(words) => panel.headings = words.split_whitespace().map(String::from).collect(),
        None => add_row(panel, rest.trim(), marks, number)?,
    }
    panel.labels.push(label.trim().to_string());
    if let Some(row) = panel.rows.first() {
        let has_axes = !panel.headings.is_empty() || panel.labels_width() > 0;
        if has_axes && (panel.is_triangle || panel.side() > DETAILED_SIDE) {
            return Err("only a board of up to 40 cells a side has labels and headings".to_string());
        } else if !panel.headings.is_empty() && panel.headings.len() != row.len() {
            return Err("expected a heading for each column".to_string());
        }
    }
    Ok(())
}

/// A row of signs brings its whole triangle.
fn add_row(panel: &mut Panel, line: &str, marks: Marks, number: usize) -> Result<(), String> {
    let symbols: Vec<char> = line.chars().filter(|c| !" ,".contains(*c)).collect();
    let is_triangle = line.starts_with(['+', '-', '−']);
    let (known, what) = if is_triangle { ("+-−", "+ or -") } else { ("01xX", "0, 1, x or X") };
    let advice = "leave out any line with a size or a count";
    let width = panel.rows.first().map_or(symbols.len().max(1), Vec::len);
    if let Some(stray) = symbols.iter().find(|c| !known.contains(**c)) {
        return Err(format!("expected {}, found {:?}; {}", what, stray, advice));
    } else if panel.is_triangle || (is_triangle && !panel.rows.is_empty()) {
        return Err("a triangle has one row; start another panel with a line #".to_string());
    } else if symbols.len() != width {
        return Err(format!("expected {} cells, found {}; {}", width, symbols.len(), advice));
    } else if width > LONGEST_SIDE || panel.rows.len() == LONGEST_SIDE {
        return Err(format!("a picture may have at most {} cells a side", LONGEST_SIDE));
    }
    if is_triangle {
        panel.rows = triangle(symbols.iter().map(|&sign| sign != '+').collect(), marks, number);
    } else {
        let cell = |&c: &char| Cell { on: "1X".contains(c), marked: "xX".contains(c) };
        panel.rows.push(symbols.iter().map(cell).collect());
    }
    panel.is_triangle = is_triangle;
    Ok(())
}

fn read_panels(input: &mut Reader, options: Options) -> io::Result<Vec<Panel>> {
    let (mut panels, mut panel, mut earlier_cells) = (Vec::new(), Panel::default(), 0);
    let cells = |panel: &Panel| panel.rows.len() * panel.rows.first().map_or(0, Vec::len);
    while input.has_more() {
        let line = read_line(input)?;
        match line.strip_prefix('#') {
            Some(caption) if panel.labels.is_empty() && panel.caption.is_empty() => {
                panel.caption = caption.trim().to_string()
            }
            Some(_) if panel.rows.is_empty() => return Err(input.error("expected a row")),
            Some(caption) => {
                earlier_cells += cells(&panel);
                panels.push(std::mem::take(&mut panel));
                panel.caption = caption.trim().to_string();
            }
            None => add_line(&mut panel, &line, options.marks, panels.len())
                .map_err(|fault| input.error(fault))?,
        }
        if panels.len() == MOST_PANELS || earlier_cells + cells(&panel) > LONGEST_SIDE.pow(2) {
            return Err(input.error("a picture may have at most 100 panels and 4 million cells"));
        }
    }
    if panel.rows.is_empty() {
        return Err(
            input.error("expected a row of 0 and 1, or of + and -, found the end of the input")
        );
    }
    panels.push(panel);
    Ok(panels)
}

const HELP: &str = "\
Draws a board or a sign triangle, of up to 2000 cells a side, as SVG.

usage: draw [OPTION...] < INPUT > picture.svg

The input is rows of 0 (dark) and 1 (lit), or one row of + and -.
x and X are a dark and a lit cell with a ring, for a press.
A line `# CAPTION` starts a panel; panels stand side by side.
On a board, a first row `^ A B C` names the columns, and `LABEL:` may start any row.

  --digits     write 0 or 1 in each cell of a board
  --numbers    number a board's cells from 1
  --diagonal   mark a triangle's last diagonal
  --centre     mark the half-size triangle that turning keeps in place
  --quarters   mark the four half-size triangles, one in each panel
  --help       print this text";

fn solve(input: &mut Reader, out: &mut impl Write) -> io::Result<()> {
    let mut options = Options { writing: Writing::None, marks: Marks::None };
    for option in std::env::args_os().skip(1) {
        match option.to_str() {
            Some("--digits") => options.writing = Writing::Digits,
            Some("--numbers") => options.writing = Writing::Numbers,
            Some("--diagonal") => options.marks = Marks::Diagonal,
            Some("--centre") => options.marks = Marks::Centre,
            Some("--quarters") => options.marks = Marks::Quarters,
            Some("--help" | "-h") => return writeln!(out, "{}", HELP),
            _ => {
                let message = format!("unknown option {:?}; try --help", option);
                return Err(io::Error::new(io::ErrorKind::Other, message));
            }
        }
    }
    write_picture(&read_panels(input, options)?, options, out)
}

fn main() {
    run(solve)
}

// ---- Reader: the same in every solution and starter; the Rust primer explains it ----

use reader::*;

pub mod reader {
    use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Result, Stdout, Write};
    use std::{any::type_name, convert::TryFrom, fmt::Display, ops::RangeInclusive, str::FromStr};

    pub type Solve = fn(&mut Reader, &mut BufWriter<Stdout>) -> Result<()>;
    const NOT_UTF8: &[char] = &['\0', '\u{fffd}'];

    pub struct Reader {
        source: io::Take<BufReader<io::Stdin>>,
        arriving: Vec<u8>,
        text: String, // whole words
        used: usize,
        skipped: [usize; 256], // a count for each byte, since lines may end in LF, CR or both
    }

    impl Reader {
        pub fn read<T: FromStr>(&mut self) -> T {
            let parse = |word: &str| word.parse().ok().filter(|_| !word.contains(NOT_UTF8));
            self.word(type_name::<T>(), parse).unwrap_or_else(|error| {
                note(format!("error: {}", error));
                std::panic::resume_unwind(Box::new(error)) // which, unlike `exit`, flushes `out`
            })
        }

        pub fn list<T: FromStr>(&mut self, count: usize) -> Vec<T> {
            (0..count).map(|_| self.read()).collect()
        }

        pub fn has_more(&mut self) -> bool {
            !matches!(self.skip(is_blank), Ok(None))
        }

        pub fn number<T>(&mut self, range: RangeInclusive<T>) -> Result<T>
        where
            T: FromStr + TryFrom<u64> + PartialOrd + Display,
        {
            // Most words are a few digits, and one pass both finds their end and makes the number.
            self.skip(is_blank)?;
            let (rest, mut digits, mut value) = (&self.text.as_bytes()[self.used..], 0, 0);
            while let (0..=18, Some(digit @ b'0'..=b'9')) = (digits, rest.get(digits)) {
                value = 10 * value + u64::from(digit - b'0');
                digits += 1;
            }
            if let (Ok(value), Some(1..=b' ')) = (T::try_from(value), rest.get(digits)) {
                if range.contains(&value) {
                    self.used += digits;
                    return Ok(value);
                }
            }
            let parse = |word: &str| word.parse().ok().filter(|value| range.contains(value));
            self.word(format_args!("a number from {} to {}", range.start(), range.end()), parse)
        }

        pub fn word<T>(&mut self, what: impl Display, f: impl Fn(&str) -> Option<T>) -> Result<T> {
            self.skip(is_blank)?;
            let rest = &self.text[self.used..];
            let known = 32 * rest.as_bytes().chunks_exact(32).take_while(|b| !has_blank(b)).count();
            let end = rest.as_bytes()[known..].iter().copied().position(is_blank);
            let word = &rest[..end.map_or(rest.len(), |end| known + end)];
            self.used += word.len();
            f(word).filter(|_| !word.is_empty()).ok_or_else(|| match word {
                "" => self.error(format!("expected {}, found the end of the input", what)),
                _ if word.contains(NOT_UTF8) => self.error("unknown encoding; save it as UTF-8"),
                _ => self.error(format!("expected {}, found {:?}", what, format!("{:.24}", word))),
            })
        }

        pub fn bits(&mut self, count: usize) -> Result<Vec<u8>> {
            let mut bits = Vec::with_capacity(count);
            while bits.len() < count {
                if !matches!(self.skip(|byte| is_blank(byte) || byte == b',')?, Some(b'0'..=b'1')) {
                    return self.word("0 or 1", |_| None);
                }
                let rest = self.text.as_bytes()[self.used..].iter().take(count - bits.len());
                let digits = rest.clone().take_while(|byte| matches!(byte, b'0'..=b'1')).count();
                bits.extend(rest.take(digits).map(|digit| digit - b'0'));
                self.used += digits;
            }
            self.skip(|byte| byte == b',').and(Ok(bits))
        }

        pub fn last_bits(&mut self, count: usize) -> Result<Vec<u8>> {
            let bits = self.bits(count)?;
            self.skip(|byte| b" \t,".contains(&byte))?;
            if self.text[self.used..].trim_start().starts_with(char::is_numeric) {
                return self.word("no more values", |_| None); // the bits may all be shifted
            }
            Ok(bits)
        }

        pub fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) -> Result<Option<u8>> {
            loop {
                match self.text.as_bytes().get(self.used).copied() {
                    Some(byte) if is_skipped(byte) => self.skipped[byte as usize] += 1,
                    None if self.take_in()? => continue,
                    next => return Ok(next),
                }
                self.used += 1;
            }
        }

        pub fn error(&self, message: impl Display) -> io::Error {
            let line = 1 + self.skipped[b'\n' as usize].max(self.skipped[b'\r' as usize]);
            io::Error::new(ErrorKind::Other, format!("line {}: {}", line, message))
        }

        /// Waits for no more than one word, so that a program can interact.
        fn take_in(&mut self) -> Result<bool> {
            let mut last_blank = None;
            while last_blank.is_none() && !self.source.fill_buf()?.is_empty() {
                if self.arriving.len() > 16 << 20 {
                    return Err(self.error("a word is longer than 16 MB"));
                }
                let bytes = self.source.fill_buf()?;
                if has_blank(bytes) {
                    last_blank = bytes.iter().copied().rposition(is_blank);
                }
                let length = last_blank.map_or(bytes.len(), |place| place + 1);
                self.source.by_ref().take(length as u64).read_to_end(&mut self.arriving)?;
            }
            let bytes = std::mem::take(&mut self.arriving);
            let is_wide_blank = |c: char| c == '\u{feff}' || (c > '~' && c.is_whitespace());
            self.text = match bytes.is_ascii() {
                true => String::from_utf8(bytes).unwrap_or_default(),
                false => String::from_utf8_lossy(&bytes).replace(is_wide_blank, " "),
            };
            self.used = 0;
            Ok(!self.text.is_empty())
        }
    }

    fn is_blank(byte: u8) -> bool {
        (1..=b' ').contains(&byte)
    }

    /// With no early way out, the compiler looks at many bytes at a time.
    fn has_blank(bytes: &[u8]) -> bool {
        bytes.iter().fold(false, |found, &byte| found | is_blank(byte))
    }

    /// Like `eprintln!`, which would panic if stderr were closed.
    pub fn note(text: impl Display) {
        let _ = writeln!(io::stderr(), "{}", text);
    }

    pub fn serve(solve: Solve) {
        if std::env::args_os().len() > 1 {
            note("warning: unknown arguments are ignored");
        }
        run(solve)
    }

    pub fn run(solve: Solve) {
        let source = BufReader::with_capacity(1 << 16, io::stdin()).take(u64::MAX);
        let (arriving, text) = Default::default();
        let mut input = Reader { source, arriving, text, used: 0, skipped: [0; 256] };
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
        let outcome = solve(&mut input, &mut out).and(out.flush());
        // Look only at what has arrived, since the writer may never close the input.
        input.source.set_limit(input.source.get_ref().buffer().len() as u64);
        match outcome {
            Ok(()) if input.has_more() => {
                note(format!("warning: {}", input.error("text follows the last case")))
            }
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                note(format!("error: {}", error));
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

    #[test]
    fn panels_never_overlap_or_leave_the_picture() {
        let panel =
            |side| Panel { rows: triangle(vec![true; side], Marks::None, 0), ..Panel::default() };
        let panels = [3, 9, 20, 1, 45, 7, 7, 7, 7, 7].map(panel);
        let (corners, width, height) = lay_out(&panels);
        let ends: Vec<_> = panels
            .iter()
            .zip(&corners)
            .map(|(p, (x, y))| (x + p.size().0, y + p.size().1))
            .collect();
        for (i, (left, top)) in corners.iter().enumerate() {
            assert!(ends[i].0 < width && ends[i].1 < height);
            assert!(ends[..i].iter().all(|(right, bottom)| right < left || bottom < top));
        }
    }
}
