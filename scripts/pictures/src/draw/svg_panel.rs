//! One panel of an SVG file.

use std::fmt::Write;

use svg::Node;
use svg::node::element::{Group, Path, Text};

use super::raster::Raster;
use super::scale::Scale;
use crate::ink::Ink;
use crate::picture::{Layer, Mark, Panel, Point};

/// The least side of a map's square, and of the squares that crowded dots merge into. With the
/// size of a frame it bounds the size of the file.
const GRAIN: f64 = 3.0;

/// More dots than this in a panel are merged.
const MOST_DOTS: usize = 3000;

/// Keeps dots off the frame.
const INSET: f64 = 6.0;

/// The part of the page that lies between the axes.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Frame {
    /// How finely a map, or a crowd of dots, is cut up.
    pub(super) fn cells(self, panel: &Panel) -> [Scale; 2] {
        let axes = [(&panel.x, self.width), (&panel.y, self.height)];
        axes.map(|(axis, length)| Scale::cells(axis, (length / GRAIN) as usize))
    }

    fn bottom(self) -> f64 {
        self.top + self.height
    }

    fn outline(self) -> String {
        let [left, top, width, height] = [self.left, self.top, self.width, self.height].map(round);
        format!("M{left} {top}h{width}v{height}h-{width}z")
    }
}

/// Takes coordinates to the page.
struct View {
    corner: Point,
    scales: [Scale; 2],
}

impl View {
    fn at(&self, (x, y): Point) -> Point {
        let [across, up] = self.scales;
        (
            round(self.corner.0 + across.at(x)),
            round(self.corner.1 - up.at(y)),
        )
    }

    fn dots(&self, points: &[Point]) -> String {
        points.iter().map(|&point| dot(self.at(point))).collect()
    }

    fn lines(&self, lines: &[[Point; 2]]) -> String {
        let line = |ends: &[Point; 2]| {
            let [(x, y), (to_x, to_y)] = ends.map(|end| self.at(end));
            format!("M{x} {y} {to_x} {to_y}")
        };
        lines.iter().map(line).collect()
    }
}

pub(super) fn draw(panel: &Panel, frame: Frame) -> Group {
    let inset = if panel.is_map() { 0.0 } else { INSET };
    let (width, height) = (frame.width - 2.0 * inset, frame.height - 2.0 * inset);
    let mut cells = frame.cells(panel);
    let scales = if panel.is_map() {
        [cells[0].stretched(width), cells[1].stretched(height)]
    } else {
        let scales = [Scale::new(&panel.x, width), Scale::new(&panel.y, height)];
        cells = scales.map(|scale| scale.stretched((scale.length / GRAIN).floor()));
        scales
    };
    let corner = (frame.left + inset, frame.bottom() - inset);
    let view = View { corner, scales };
    let dots = panel.layers.iter().map(|layer| match &layer.mark {
        Mark::Dots(points) => points.len(),
        _ => 0,
    });
    let is_crowded = dots.sum::<usize>() > MOST_DOTS;

    let mut raster = Raster::new(cells);
    let (mut under, mut over) = (axes(panel, frame, &view), Group::new());
    for Layer { mark, ink, .. } in &panel.layers {
        let room = scales[0].unit;
        match mark {
            Mark::Cells(points) => raster.paint(points, *ink),
            Mark::Dots(points) if is_crowded => raster.paint(points, *ink),
            Mark::Dots(points) => {
                over.append(pen(view.dots(points), *ink, (1.2 * room).clamp(3.0, 8.0)));
            }
            Mark::Rings(points) => {
                over.append(rings(&view.dots(points), *ink, room.clamp(4.0, 9.0)));
            }
            Mark::Lines(lines) => {
                over.append(pen(view.lines(lines), *ink, (room / 3.0).clamp(1.0, 3.0)));
            }
            Mark::Guides(lines) => over.append(guide(view.lines(lines), *ink)),
            Mark::Span { from, to, name } => {
                let [left, right] = [from, to].map(|&x| view.at((x, 0.0)).0);
                let width = (right - left).max(1.0);
                under.append(tint(
                    Frame {
                        left,
                        width,
                        ..frame
                    },
                    *ink,
                ));
                if text_width(name) <= width + INSET {
                    over.append(label(name, (left + width / 2.0, frame.top - 5.0), "middle"));
                }
            }
        }
    }
    // Rows of the raster count upwards.
    let [wide, tall] = [width / cells[0].length, height / cells[1].length];
    let placing = format!(
        "matrix({wide:.4} 0 0 -{tall:.4} {} {})",
        round(corner.0),
        round(corner.1)
    );
    let mut squares = Group::new()
        .set("transform", placing)
        .set("shape-rendering", "crispEdges");
    for layer in &panel.layers {
        let runs = runs(&raster, layer.ink);
        if matches!(layer.mark, Mark::Cells(_) | Mark::Dots(_)) && !runs.is_empty() {
            squares.append(Path::new().set("d", runs).set("stroke", colour(layer.ink)));
        }
    }
    under.add(squares).add(over)
}

/// A stroke along each run of cells in `ink`.
fn runs(raster: &Raster<Ink>, ink: Ink) -> String {
    let mut path = String::new();
    for (y, row) in raster.rows().enumerate() {
        let (mut x, mut pen) = (0, None);
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] == Some(ink) {
                _ = match pen.replace(x + run.len()) {
                    Some(end) => write!(path, "m{} 0h{}", x - end, run.len()),
                    None => write!(path, "M{x} {y}.5h{}", run.len()),
                };
            }
            x += run.len();
        }
    }
    path
}

fn axes(panel: &Panel, frame: Frame, view: &View) -> Group {
    let Frame {
        left,
        top,
        width,
        height,
    } = frame;
    let (bottom, middle) = (frame.bottom(), left + width / 2.0);
    let (mut group, mut marks, mut grid) = (Group::new(), frame.outline(), String::new());
    for (x, name) in panel.x.ticks((width / 42.0) as usize) {
        let x = view.at((x, 0.0)).0;
        marks += &format!("M{x} {bottom}v4");
        group.append(label(&name, (x, bottom + 18.0), "middle"));
    }
    let mut widest: f64 = 0.0;
    for (y, name) in panel.y.ticks((height / 24.0).min(12.0) as usize) {
        let y = view.at((0.0, y)).1;
        marks += &format!("M{left} {y}h-4");
        grid += &format!("M{left} {y}h{width}");
        widest = widest.max(text_width(&name));
        group.append(label(&name, (left - 8.0, y + 4.0), "end"));
    }
    if !panel.is_square && !panel.is_map() {
        group.append(Path::new().set("d", grid).set("stroke", "#e6e6e6"));
    }
    group.append(
        Path::new()
            .set("d", marks)
            .set("stroke", "#555")
            .set("fill", "none"),
    );
    group.append(label(&panel.x.label, (middle, bottom + 37.0), "middle"));
    let turned = (-top - height / 2.0, left - (widest + 18.0).min(62.0));
    group.append(label(&panel.y.label, turned, "middle").set("transform", "rotate(-90)"));
    if let Some(caption) = &panel.caption {
        let lift = if panel.is_square { 8.0 } else { 22.0 };
        group.append(label(caption, (middle, top - lift), "middle").set("font-weight", "bold"));
    }
    group
}

/// A sample of `layer` around a point, for the legend.
pub(super) fn swatch(layer: &Layer, (x, y): Point) -> Box<dyn Node> {
    let ((x, y), ink) = ((round(x), round(y)), layer.ink);
    let dash = format!("M{} {y}h14", x - 7.0);
    let square = Frame {
        left: x - 6.0,
        top: y - 6.0,
        width: 12.0,
        height: 12.0,
    };
    match layer.mark {
        Mark::Dots(_) => pen(dot((x, y)), ink, 8.0).into(),
        Mark::Rings(_) => rings(&dot((x, y)), ink, 9.0).into(),
        Mark::Cells(_) => tint(square, ink).set("fill-opacity", 1).into(),
        Mark::Lines(_) => pen(dash, ink, 3.0).into(),
        Mark::Guides(_) => guide(dash, ink).into(),
        Mark::Span { .. } => tint(square, ink)
            .set("stroke", colour(ink))
            .set("stroke-width", 2)
            .into(),
    }
}

pub(super) fn label(text: &str, (x, y): Point, anchor: &str) -> Text {
    Text::new(text)
        .set("x", round(x))
        .set("y", round(y))
        .set("text-anchor", anchor)
}

/// An estimate that holds for wide fonts too.
pub(super) fn text_width(text: &str) -> f64 {
    6.6 * text.chars().count() as f64
}

/// A line of no length, which a round pen turns into a dot.
fn dot((x, y): Point) -> String {
    format!("M{x} {y}h0")
}

fn pen(path: String, ink: Ink, width: f64) -> Path {
    let path = Path::new().set("d", path).set("stroke", colour(ink));
    path.set("stroke-width", round(width))
        .set("stroke-linecap", "round")
}

fn rings(dots: &str, ink: Ink, width: f64) -> Group {
    let hole = pen(dots.to_owned(), ink, width / 2.0).set("stroke", "#fff");
    Group::new().add(pen(dots.to_owned(), ink, width)).add(hole)
}

fn guide(path: String, ink: Ink) -> Path {
    pen(path, ink, 1.0).set("stroke-dasharray", "3 4")
}

fn tint(area: Frame, ink: Ink) -> Path {
    Path::new()
        .set("d", area.outline())
        .set("fill", colour(ink))
        .set("fill-opacity", 0.16)
}

fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.colour;
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn round(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
