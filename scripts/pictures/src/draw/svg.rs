//! A picture as an SVG file: the page, with its title and legend.

use svg::node::element::{Group, Rectangle, Title};
use svg::{Document, Node};

use super::layout::wrap;
use super::svg_panel::{self, Frame, label};
use crate::picture::{Layer, Picture};

const FIRST_LINE: &str = "<!-- Drawn by nimkit plot. -->\n";

const WIDTH: f64 = 760.0;
const MARGIN: f64 = 20.0;
const LINE_HEIGHT: f64 = 20.0;

/// The room around a frame for its caption, ticks and labels.
const LEFT: f64 = 76.0;
const ABOVE: f64 = 26.0;
const BELOW: f64 = 48.0;

/// Whether a file that starts with `start` is a picture's [`svg`](Picture::svg). A drawing program
/// that saves one puts its own header first.
pub fn is_picture(start: &[u8]) -> bool {
    start.starts_with(FIRST_LINE.trim_end().as_bytes())
}

impl Picture {
    /// An SVG file on a white ground, which needs no other file.
    pub fn svg(&self) -> String {
        let mut page = Group::new()
            .set("font-family", "sans-serif")
            .set("font-size", 12);
        let title = self.title_line(70);
        let mut y = 30.0;
        page.append(
            label(&title, (MARGIN, y), "start")
                .set("font-size", 17)
                .set("font-weight", "bold"),
        );
        let (width, height) = match (self.panels[0].is_square, self.panels.len()) {
            (true, 1) => (480.0, 480.0),
            (true, _) => (284.0, 284.0),
            (false, 1) => (WIDTH - LEFT - 1.5 * MARGIN, 260.0),
            (false, _) => (WIDTH - LEFT - 1.5 * MARGIN, 180.0),
        };
        let frame = |left: f64, top: f64| Frame {
            left,
            top,
            width,
            height,
        };
        for line in self.note_lines(110, |panel| frame(0.0, 0.0).cells(panel)) {
            y += LINE_HEIGHT;
            page.append(label(&line, (MARGIN, y), "start"));
        }
        for row in self.rows() {
            let spare = WIDTH - 1.5 * MARGIN - row.len() as f64 * (LEFT + width);
            let indent = if self.panels.len() == 1 {
                spare / 2.0
            } else {
                0.0
            };
            let above = if row[0].caption.is_some() {
                1.5 * ABOVE
            } else {
                ABOVE
            };
            for (column, panel) in (0..).zip(row) {
                let left = indent + LEFT + f64::from(column) * (LEFT + width);
                page.append(svg_panel::draw(panel, frame(left, y + above)));
            }
            y += above + height + BELOW;
        }
        for line in wrap(self.legend(), (WIDTH - 2.0 * MARGIN) as usize, |entry| {
            entry_width(entry)
        }) {
            y += LINE_HEIGHT;
            let used: usize = line.iter().map(|entry| entry_width(entry)).sum();
            let mut x = (WIDTH - used as f64) / 2.0 + 8.0;
            for entry in line {
                page.append(svg_panel::swatch(entry, (x + 7.0, y - 4.0)));
                page.append(label(&entry.label, (x + 20.0, y), "start"));
                x += entry_width(entry) as f64;
            }
        }
        let height = y + MARGIN;
        let ground = Rectangle::new()
            .set("width", WIDTH)
            .set("height", height)
            .set("fill", "#fff");
        let document = Document::new()
            .set("viewBox", (0, 0, WIDTH, height))
            .set("width", WIDTH)
            .set("height", height)
            .set("role", "img");
        format!(
            "{FIRST_LINE}{}\n",
            document.add(Title::new(title)).add(ground).add(page)
        )
    }
}

fn entry_width(entry: &Layer) -> usize {
    svg_panel::text_width(&entry.label) as usize + 34
}
