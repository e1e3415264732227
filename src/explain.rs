//! `hackenbush explain`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::Arc;

use hackenbush::explain::{
    Explanation, MAX_BRIDGE_EDGES, MAX_EDGES_FOR_ALL_STEPS, Options, explain, explain_bridge,
};
use hackenbush::{Position, Stop};
use serde::Serialize;

use crate::draw::{Printing, Theme};
use crate::failure::Failure;
use crate::input::{POSITION_HELP, Reader};
use crate::limits::{Limits, supervise};
use crate::output::{self, Format, Paint, Tone, winner_in_words};
use crate::{files, picture};

/// In a summary, a picture of more lines is cut short.
const PICTURE_LINES: usize = 24;
const WIDTH: usize = 96;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(help = POSITION_HELP, required_unless_present = "bridge")]
    position: Option<OsString>,
    /// Find the winning cut of a green arch whose joints carry stalks of these heights
    #[arg(long, value_name = "HEIGHT,...", value_delimiter = ',', conflicts_with = "position")]
    bridge: Option<Vec<usize>>,
    /// Show every step of a long derivation
    #[arg(long, visible_alias = "all")]
    all_steps: bool,
    /// Explain only who wins, without canonical forms
    #[arg(long)]
    winner: bool,
    /// Write the derivation with a figure for each step, to a file ending in .pdf, .html or .tex
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["json", "markdown"])]
    output: Option<std::path::PathBuf>,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    format: Format,
    /// Print Markdown
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    #[command(flatten)]
    limits: Limits,
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (budget, mut options) = (arguments.limits.start(), Options::default());
    (options.all_steps, options.winner_only, options.notation) =
        (arguments.all_steps, arguments.winner, arguments.format.notation());
    let format = arguments
        .output
        .as_deref()
        .map(|file| files::extension(file, &["pdf", "html", "tex"]))
        .transpose()?;
    if format.is_some() {
        options.notation = hackenbush::Notation::Unicode;
    }
    let position =
        arguments.position.as_deref().map(|position| arguments.reader.position(position)).transpose()?;
    if options.all_steps
        && position.as_ref().is_some_and(|position| position.edges().len() > MAX_EDGES_FOR_ALL_STEPS)
    {
        let message = format!("--all-steps is for positions of at most {MAX_EDGES_FOR_ALL_STEPS} edges");
        return Err(Failure::new(message, Some("leave it out for a summary")));
    }
    let work = {
        let (budget, heights) = (budget.clone(), arguments.bridge.clone().unwrap_or_default());
        move || {
            position.map_or_else(
                || explain_bridge(&heights, &options, &budget),
                |position| explain(&position, &options, &budget),
            )
        }
    };
    let explanation = supervise(&budget, || Some(String::new()), work).unwrap_or_else(|stop| {
        let mut nothing = Explanation::default();
        nothing.stopped = Some(stop);
        nothing
    });
    if arguments.bridge.is_some() && explanation.stopped == Some(Stop::TooLarge) {
        return Err(Failure::new(
            format!(
                "with its stalks and their copies, the bridge is past the limit of {MAX_BRIDGE_EDGES} edges"
            ),
            None,
        ));
    }
    let mut out = output::stdout();
    if let Some(format) = format {
        let document =
            hackenbush_figures::Document::of_explanation(&explanation, arguments.printing.theme == Theme::Bw);
        let bytes = match format {
            "pdf" => document.to_pdf(arguments.printing.paper()),
            "html" => document.to_html().into(),
            _ => document.to_latex(arguments.printing.paper()).into(),
        };
        files::write(arguments.output.as_deref(), &bytes)?;
    } else if arguments.format.json {
        output::json(&mut out, &Json::new(&explanation, arguments))?;
    } else {
        let paint = if arguments.markdown { Paint::NONE } else { Paint::for_stream(&io::stdout()) };
        Page { arguments, paint }.write(&mut out, &explanation)?;
    }
    out.flush()?;
    explanation.stopped.map_or(Ok(()), |stop| Err(stop.into()))
}

#[derive(Serialize)]
struct Json<'a> {
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    edge: Option<Option<usize>>,
    summarised: bool,
    steps: Vec<JsonStep<'a>>,
}

#[derive(Serialize)]
struct JsonStep<'a> {
    rule: String,
    text: &'a str,
    edges: &'a [usize],
    #[serde(serialize_with = "node_link")]
    position: &'a Position,
}

fn node_link<S: serde::Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    let text = position.write(hackenbush::Format::Json).trim_end().into();
    serde_json::value::RawValue::from_string(text).map_err(serde::ser::Error::custom)?.serialize(serializer)
}

impl<'a> Json<'a> {
    fn new(explanation: &'a Explanation, arguments: &Arguments) -> Json<'a> {
        let steps = explanation.steps.iter().map(|step| JsonStep {
            rule: step.rule.to_string(),
            text: &step.text,
            edges: &step.edges,
            position: &step.after,
        });
        Json {
            complete: explanation.stopped.is_none(),
            stopped: explanation.stopped.map(Stop::name),
            outcome: explanation.outcome.map(|outcome| outcome.to_string()),
            value: explanation.value.as_ref().map(|value| value.to_text(arguments.format.notation())),
            edge: arguments.bridge.as_ref().map(|_| explanation.cuts[0]),
            summarised: explanation.summarised,
            steps: steps.collect(),
        }
    }
}

/// The derivation as text or as Markdown.
struct Page<'a> {
    arguments: &'a Arguments,
    paint: Paint,
}

impl Page<'_> {
    fn write(&self, out: &mut impl Write, explanation: &Explanation) -> io::Result<()> {
        if let Some(first) = explanation.steps.first() {
            writeln!(out, "The picture, with each edge's number and colour:\n")?;
            self.picture(out, &first.before, "")?;
        }
        for (number, step) in (1..).zip(&explanation.steps) {
            let indent = " ".repeat(format!("{number}. ").len());
            if self.arguments.markdown {
                writeln!(out, "{number}. **{}.** {}\n", step.rule, escaped(&step.text))?;
            } else {
                writeln!(
                    out,
                    "{}\n{}\n",
                    self.paint.on(Tone::Bold, &format!("{number}. {}", step.rule)),
                    wrapped(&step.text, &indent)
                )?;
            }
            if !Arc::ptr_eq(&step.before, &step.after) {
                self.picture(out, &step.after, &indent)?;
            }
        }
        let value = explanation
            .value
            .as_ref()
            .map(|value| ("Value: ", value.to_text(self.arguments.format.notation())));
        let winner = explanation.outcome.map(|outcome| ("Winner:", winner_in_words(outcome, self.paint)));
        for (label, text) in value.into_iter().chain(winner) {
            if self.arguments.markdown {
                writeln!(out, "- **{}** {}", label.trim(), escaped(&text))
            } else {
                writeln!(out, "{label} {text}")
            }?;
        }
        if explanation.summarised {
            writeln!(
                out,
                "\nThis is a summary. `--all-steps` shows every step, for up to {MAX_EDGES_FOR_ALL_STEPS} edges."
            )?;
        }
        Ok(())
    }

    /// Indented by four, which Markdown takes for a block of code.
    fn picture(&self, out: &mut impl Write, position: &Position, indent: &str) -> io::Result<()> {
        let size = position.edges().len();
        let mut lines =
            if size > MAX_EDGES_FOR_ALL_STEPS { Vec::new() } else { picture::lines(position, self.paint) };
        if lines.is_empty() || lines.len() > PICTURE_LINES && !self.arguments.all_steps {
            lines.truncate(PICTURE_LINES / 2);
            lines.push(format!("... ({size} edges in all)"));
        }
        lines.iter().try_for_each(|line| writeln!(out, "{indent}    {line}"))?;
        writeln!(out)
    }
}

fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|letter| "\\`*_[]<>|^~$&".contains(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}

fn wrapped(text: &str, indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n")
}
