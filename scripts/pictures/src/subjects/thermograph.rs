//! The thermograph of a partisan value.

use named::appraisal::Appraisal;
use snippets::Side;
use snippets::math::Dyadic;

use crate::axis::Axis;
use crate::ink;
use crate::picture::{Layer, Mark, Panel, Picture};

/// The longest value that is written above the picture.
const MOST_SHOWN: usize = 60;

/// A mean that is so many spans from 0 is taken off the axis, which keeps the ticks short.
const FAR: f64 = 100.0;

impl Picture {
    /// The two walls and the mast, with positive values to the left as is usual. `subject` says what
    /// has this value.
    pub fn of_thermograph(subject: &str, Appraisal { value, thermograph }: &Appraisal) -> Self {
        let (temperature, mean) = (thermograph.temperature(), thermograph.mean());
        // No wall is further from the mast than the temperature.
        let foot = approximately(temperature).max(0.0);
        let span = if foot > 0.0 { 1.25 * foot } else { 1.0 };
        let (origin, label) = match approximately(mean) / span {
            FAR.. => (mean, format!("stop - {mean}")),
            spans if spans <= -FAR => (mean, format!("stop + {}", -mean)),
            _ => (Dyadic::ZERO, "stop".to_owned()),
        };
        let middle = approximately(mean - origin);
        let x = Axis::fractional(
            label + ", Left's gains to the left",
            middle + span,
            middle - span,
        );
        let y = Axis::fractional("tax", 0.0, span);
        let point = |stop, tax| {
            (
                x.place_fraction(approximately(stop - origin)),
                y.place_fraction(tax),
            )
        };

        let mut layers = Vec::new();
        for (side, ink) in [(Side::Left, ink::BLUE), (Side::Right, ink::LOSS)] {
            let corners = thermograph.wall(side).iter();
            let corners =
                Vec::from_iter(corners.map(|corner| point(corner.stop, approximately(corner.tax))));
            let lines = Vec::from_iter(corners.windows(2).map(|ends| [ends[0], ends[1]]));
            if !lines.is_empty() {
                layers.push(Layer::new(
                    Mark::Lines(lines),
                    ink,
                    format!("{side:?} starts"),
                ));
            }
        }
        let mast = Mark::Lines(vec![[point(mean, foot), point(mean, span)]]);
        layers.push(Layer::new(mast, ink::GREEN, "mast"));

        let [left, right] = [Side::Left, Side::Right].map(|side| value.stop(side));
        let written = value
            .to_text_within(MOST_SHOWN)
            .map(|text| format!("Value {text}."));
        let figures = format!("Temperature {temperature}, mean {mean}, stops {left} and {right}.");
        Self {
            title: format!("Thermograph of {subject}"),
            notes: written.into_iter().chain([figures]).collect(),
            panels: vec![Panel {
                caption: None,
                is_square: false,
                x,
                y,
                layers,
            }],
        }
    }
}

fn approximately(number: Dyadic) -> f64 {
    let (numerator, denominator) = number.fraction();
    numerator as f64 / denominator as f64
}
