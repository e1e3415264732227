//! `hackenbush draw`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ValueEnum;
use hackenbush_figures::{Figure, Marks, Paper};

use crate::failure::Failure;
use crate::files;
use crate::input::{POSITION_HELP, Reader};
use crate::limits::{Limits, supervise};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Theme {
    #[value(alias = "color")]
    Colour,
    /// Black and white
    Bw,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

/// How a document is printed.
#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Printing {
    /// The size of the pages
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: PaperName,
    /// The colours of the figures
    #[arg(long, value_enum, default_value = "colour")]
    pub theme: Theme,
}

impl Printing {
    pub(crate) fn paper(self) -> Paper {
        [Paper::A4, Paper::Letter][self.paper as usize]
    }
}

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(help = POSITION_HELP)]
    position: OsString,
    /// A file ending in .svg, .png, .pdf or .tex [default: SVG on standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show each edge's number
    #[arg(long)]
    numbers: bool,
    /// Show each vertex's name
    #[arg(long)]
    names: bool,
    /// Show each part's value, and the whole value
    #[arg(long)]
    values: bool,
    /// Show the value after each cut
    #[arg(long)]
    moves: bool,
    /// Mark the winning cuts
    #[arg(long, alias = "winning-cuts")]
    winning_moves: bool,
    /// The colours; the three kinds of edge always differ in line style too
    #[arg(long, value_enum, default_value = "colour")]
    theme: Theme,
    /// For .tex: a whole document, not a snippet
    #[arg(long)]
    standalone: bool,
    /// For .png: pixels to an inch
    #[arg(long, default_value_t = 192, value_parser = clap::value_parser!(u16).range(18..=2400))]
    dpi: u16,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    limits: Limits,
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let file = arguments.output.as_deref().filter(|file| file.as_os_str() != "-");
    let format = file.map_or(Ok("svg"), |file| files::extension(file, &["svg", "png", "pdf", "tex"]))?;
    let (budget, position, mut marks) =
        (arguments.limits.start(), arguments.reader.position(&arguments.position)?, Marks::default());
    if position.edges().len() > Figure::MAX_EDGES {
        return Err(Failure::new(format!("a figure has at most {} edges", Figure::MAX_EDGES), None));
    }
    (marks.numbers, marks.names, marks.values) = (arguments.numbers, arguments.names, arguments.values);
    (marks.moves, marks.winning_cuts, marks.monochrome) =
        (arguments.moves, arguments.winning_moves, arguments.theme == Theme::Bw);
    let figure =
        supervise(&budget.clone(), || Some(String::new()), move || Figure::new(&position, &marks, &budget))??;
    let bytes = match format {
        "png" => figure.to_png(f64::from(arguments.dpi) / 72.0),
        "pdf" => figure.to_pdf(),
        "tex" => figure.to_tikz(arguments.standalone).into(),
        _ => figure.to_svg().into(),
    };
    files::write(file, &bytes)
}
