//! Colours as drawing programs name them, and edges that may go without one.

use super::Builder;
use crate::error::clipped;
use crate::{Colour, InputError};

/// Blue, red or green, by the hue of a name, a hex code or Graphviz's `H S V`. Black and grey are no colour.
fn by_hue(text: &str) -> Option<Option<Colour>> {
    let text = text.trim().to_ascii_lowercase();
    let numbers: Option<Vec<f32>> =
        text.split([' ', ',']).filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect();
    let [hue, saturation, value] = match (&*text, numbers.as_deref()) {
        ("b" | "l", _) => return Some(Some(Colour::Blue)),
        ("r", _) => return Some(Some(Colour::Red)),
        ("g" | "e", _) => return Some(Some(Colour::Green)),
        ("" | "k", _) => return Some(None),
        (_, Some(&[hue, saturation, value])) => [360.0 * hue, saturation, value],
        _ => {
            // X11 numbers its shades, and Matplotlib and Graphviz put a scheme first.
            let name = text.rsplit('/').next()?.trim_start_matches("tab:");
            let name = if name.starts_with('#') {
                name
            } else {
                name.trim_end_matches(|letter: char| letter.is_ascii_digit())
            };
            let [hue, saturation, value, _] =
                csscolorparser::parse(name.strip_suffix("blue").map_or(name, |_| "blue")).ok()?.to_hsva();
            [hue, saturation, value]
        }
    };
    match hue as i32 {
        _ if saturation < 0.15 || value < 0.1 => Some(None),
        0..=20 | 340..=360 => Some(Some(Colour::Red)),
        80..=165 => Some(Some(Colour::Green)),
        190..=255 => Some(Some(Colour::Blue)),
        _ => None,
    }
}

/// Adds edges that all have a colour, or else none, which makes them green.
#[derive(Default)]
pub(super) struct Painter {
    pub builder: Builder,
    coloured: Option<bool>,
}

impl Painter {
    pub(super) fn edge(
        &mut self,
        ends: [&str; 2],
        colour: Option<&str>,
        offset: usize,
    ) -> Result<(), InputError> {
        let unknown = |text| {
            InputError::new(format!("`{}` is not a shade of blue, red or green", clipped(text)))
                .with_hint("write blue, red or green")
        };
        let colour = colour.map_or(Ok(None), |text| by_hue(text).ok_or_else(|| unknown(text)))?;
        if *self.coloured.get_or_insert(colour.is_some()) != colour.is_some() {
            let (this, others) = if colour.is_some() { ("a", "none") } else { ("no", "one") };
            let message = format!(
                "the edge from `{}` to `{}` has {this} colour, though earlier edges have {others}",
                clipped(ends[0]),
                clipped(ends[1])
            );
            return Err(InputError::new(message)
                .with_hint("make every edge blue, red or green, or colour none to make them all green"));
        }
        let ends = ends.map(|name| self.builder.vertex(name));
        self.builder.edge(ends, colour.unwrap_or(Colour::Green), offset)
    }
}
