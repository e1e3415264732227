//! PNG.

use tiny_skia::{FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use crate::font::{self, FACE};
use crate::scene::{BLACK, DOT_RADIUS, Item, Rgb, Scene, WHITE, baseline};

const LONGEST_SIDE: f64 = 16_000.0;
const MOST_PIXELS: f64 = 64e6;

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

pub(crate) fn png(scene: &Scene, scale: f64) -> Vec<u8> {
    let scale = scale
        .min(LONGEST_SIDE / scene.size.x.max(scene.size.y))
        .min((MOST_PIXELS / scene.size.x / scene.size.y).sqrt());
    let [width, height] = [scene.size.x, scene.size.y].map(|side| ((side * scale).ceil() as u32).max(1));
    let mut pixmap = Pixmap::new(width, height).expect("the size is within the limits");
    let page = Transform::from_row(scale as f32, 0.0, 0.0, -scale as f32, 0.0, height as f32);
    pixmap.fill(tiny_skia::Color::WHITE);
    for item in &scene.items {
        match item {
            Item::Stroke(ink, curve) => {
                let (pen, [a, b, c, d], mut path) = (
                    ink.pen(scene.monochrome),
                    curve.0.map(|at| [at.x as f32, at.y as f32]),
                    PathBuilder::new(),
                );
                path.move_to(a[0], a[1]);
                path.cubic_to(b[0], b[1], c[0], c[1], d[0], d[1]);
                let Some(path) = path.finish() else { continue };
                for (colour, width) in
                    [(pen.colour, pen.width)].into_iter().chain(pen.core.map(|core| (WHITE, core)))
                {
                    let dash = pen
                        .dashes
                        .and_then(|dashes| StrokeDash::new(dashes.map(|length| length as f32).into(), 0.0));
                    let line_cap = if dash.is_some() { LineCap::Butt } else { LineCap::Round };
                    pixmap.stroke_path(
                        &path,
                        &paint(colour),
                        &Stroke { width: width as f32, line_cap, dash, ..Stroke::default() },
                        page,
                        None,
                    );
                }
            }
            Item::Dot(at) => {
                let dot = PathBuilder::from_circle(at.x as f32, at.y as f32, DOT_RADIUS as f32);
                dot.iter()
                    .for_each(|dot| pixmap.fill_path(dot, &paint(BLACK), FillRule::Winding, page, None));
            }
            Item::Label { at, size, colour, text } => {
                let (mut start, em) =
                    (baseline(*at, *size, text), *size as f32 / f32::from(FACE.units_per_em()));
                for (glyph, advance) in text.chars().map(font::glyph) {
                    let (mut outline, place) = (
                        Outline(PathBuilder::new()),
                        page.pre_translate(start.x as f32, start.y as f32).pre_scale(em, em),
                    );
                    FACE.outline_glyph(glyph, &mut outline);
                    outline.0.finish().iter().for_each(|path| {
                        pixmap.fill_path(path, &paint(*colour), FillRule::Winding, place, None)
                    });
                    start.x += advance * size;
                }
            }
        }
    }
    pixmap.encode_png().expect("writing to memory succeeds")
}
