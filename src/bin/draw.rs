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

use std::io::{self, BufRead, BufWriter, ErrorKind, Read, Write};

const LONGEST_SIDE: usize = 2000;
const LONGEST_LINE: usize = 100_000;
const LONGEST_INPUT: u64 = 32 << 20;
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

/// The line with single spaces, without a byte-order mark or a Ctrl-Z.
fn tidied(line: &str) -> Result<String, String> {
    if line.len() > LONGEST_LINE {
        return Err("the line is longer than 100,000 bytes".to_string());
    }
    let is_blank = |c: char| matches!(c, '\u{1}'..=' ' | '\u{feff}') || c.is_whitespace();
    let words: Vec<_> = line.split(is_blank).filter(|word| !word.is_empty()).collect();
    let text = words.join(" ");
    // SVG cannot hold these.
    match text.chars().find(|c| c.is_control() || ('\u{fffe}'..='\u{ffff}').contains(c)) {
        Some(stray) => Err(format!("expected text, found {:?}", stray)),
        None => Ok(text),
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

/// Adds a line to the last panel, or starts the next one with it.
fn add_to_picture(panels: &mut Vec<Panel>, line: &str, marks: Marks) -> Result<(), String> {
    let number = panels.len() - 1;
    let panel = &mut panels[number];
    match line.strip_prefix('#').map(|caption| caption.trim().to_string()) {
        Some(caption) if panel.labels.is_empty() && panel.caption.is_empty() => {
            panel.caption = caption
        }
        Some(_) if panel.rows.is_empty() => return Err("expected a row".to_string()),
        Some(caption) => panels.push(Panel { caption, ..Panel::default() }),
        None if line.is_empty() => return Ok(()),
        None => add_line(panel, line, marks, number)?,
    }
    let cells = |panel: &Panel| panel.rows.len() * panel.rows.first().map_or(0, Vec::len);
    if panels.len() > MOST_PANELS || panels.iter().map(cells).sum::<usize>() > LONGEST_SIDE.pow(2) {
        return Err("a picture may have at most 100 panels and 4 million cells".to_string());
    }
    Ok(())
}

fn read_panels(marks: Marks) -> Result<Vec<Panel>, String> {
    let mut input = io::stdin().lock().take(LONGEST_INPUT);
    let (mut panels, mut number) = (vec![Panel::default()], 0);
    for line in input.by_ref().lines() {
        number += 1;
        let located = |fault: String| format!("line {}: {}", number, fault);
        for part in line.map_err(|error| located(error.to_string()))?.split('\r') {
            add_to_picture(&mut panels, &tidied(part).map_err(located)?, marks).map_err(located)?;
        }
    }
    if input.limit() == 0 {
        Err(format!("line {}: the input is longer than 32 MB", number))
    } else if panels[panels.len() - 1].rows.is_empty() {
        let fault = "expected a row of 0 and 1, or of + and -, found the end of the input";
        Err(format!("line {}: {}", number.max(1), fault))
    } else {
        Ok(panels)
    }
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

fn draw(out: &mut impl Write) -> io::Result<()> {
    let refusal = |message: String| io::Error::new(ErrorKind::Other, message);
    let mut options = Options { writing: Writing::None, marks: Marks::None };
    for option in std::env::args_os().skip(1) {
        match option.to_str() {
            Some("--digits") => options.writing = Writing::Digits,
            Some("--numbers") => options.writing = Writing::Numbers,
            Some("--diagonal") => options.marks = Marks::Diagonal,
            Some("--centre") => options.marks = Marks::Centre,
            Some("--quarters") => options.marks = Marks::Quarters,
            Some("--help" | "-h") => return writeln!(out, "{}", HELP),
            _ => return Err(refusal(format!("unknown option {:?}; try --help", option))),
        }
    }
    write_picture(&read_panels(options.marks).map_err(refusal)?, options, out)
}

fn main() {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    match draw(&mut out).and(out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {}", error);
            std::process::exit(2);
        }
        _ => {}
    }
}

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
