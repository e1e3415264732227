//! Scenes as files.

mod pdf;
mod png;
mod svg;
mod tikz;

pub(crate) use pdf::{Placed, pdf};
pub(crate) use png::png;
pub(crate) use svg::{escaped_xml, svg};
pub(crate) use tikz::{escaped_tex, standalone, tikz, tikz_styles};

/// A length to a hundredth of a point.
fn short(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}
