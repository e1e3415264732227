//! `hackenbush worksheet`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hackenbush::Format;
use hackenbush_figures::{Document, Problem, Request, Topic, Worksheet};
use serde_json::json;

use crate::draw::{Printing, Theme};
use crate::failure::Failure;
use crate::output::{self, Paint};
use crate::{files, picture};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// What the exercises are about; number-stalks asks for a stalk to be drawn for each number
    #[arg(long, value_parser = PossibleValuesParser::new(Topic::all().map(|topic| topic.1)).try_map(topic))]
    topic: Topic,
    /// How many problems
    #[arg(long, value_name = "N", default_value_t = 12)]
    count: usize,
    /// The edges of each picture [default: from 6 to 12, by topic]
    #[arg(long, value_name = "EDGES")]
    size: Option<usize>,
    /// The same seed gives the same sheet
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Only pictures with exactly one winning cut
    #[arg(long)]
    one_winning_cut: bool,
    /// A file ending in .pdf, .tex or .json [default: text on standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The file for the answer key, .pdf or .tex [default: the sheet's name with -key]
    #[arg(long, value_name = "FILE", requires = "output")]
    key: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long, conflicts_with = "output")]
    json: bool,
    #[command(flatten)]
    printing: Printing,
}

fn topic(name: String) -> Result<Topic, &'static str> {
    Topic::all().find(|topic| topic.1 == name).map(|topic| topic.0).ok_or("there is no such topic")
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut request = Request::new(arguments.topic);
    (request.count, request.size, request.seed, request.one_winning_cut) =
        (arguments.count, arguments.size, arguments.seed, arguments.one_winning_cut);
    let worksheet =
        Worksheet::new(&request).map_err(|reason| Failure::new(reason, Some("change --count or --size")))?;
    let Some(file) = &arguments.output else {
        return files::write(
            None,
            if arguments.json { json(&worksheet) } else { text(&worksheet, arguments.topic) }.as_bytes(),
        );
    };
    let format = files::extension(file, &["pdf", "tex", "json"])?;
    if format == "json" {
        return files::write(Some(file), json(&worksheet).as_bytes());
    }
    let key = arguments.key.clone().unwrap_or_else(|| {
        file.with_file_name(format!(
            "{}-key.{format}",
            file.file_stem().unwrap_or_default().to_string_lossy()
        ))
    });
    if key == *file {
        return Err(Failure::new("the sheet and its key need different files", None));
    }
    let (monochrome, paper) = (arguments.printing.theme == Theme::Bw, arguments.printing.paper());
    let print = |document: Document, format| {
        if format == "pdf" { document.to_pdf(paper) } else { document.to_latex(paper).into() }
    };
    let (sheet, answers) = (
        print(worksheet.sheet(monochrome)?, format),
        print(worksheet.key(monochrome)?, files::extension(&key, &["pdf", "tex"])?),
    );
    files::write(Some(file), &sheet)?;
    files::write(Some(&key), &answers)?;
    output::note(&format!("wrote {}, and the answers in {}", file.display(), key.display()));
    Ok(())
}

fn json(worksheet: &Worksheet) -> String {
    let problem = |Problem { position, value, winning_cuts: [blue, red], .. }: &Problem| {
        let position: serde_json::Value =
            serde_json::from_str(&position.write(Format::Json)).unwrap_or_default();
        json!({"position": position, "value": value.to_string(), "outcome": value.outcome().to_string(), "winning_moves": {"blue": blue, "red": red}})
    };
    format!(
        "{}\n",
        json!({"instructions": worksheet.instructions(), "problems": worksheet.problems().iter().map(problem).collect::<Vec<_>>()})
    )
}

fn text(worksheet: &Worksheet, topic: Topic) -> String {
    let (mut sheet, mut key) = (format!("{}\n", worksheet.instructions()), String::from("\nAnswers\n"));
    for (number, problem) in (1..).zip(worksheet.problems()) {
        let picture = picture::lines(&problem.position, Paint::NONE).join("\n     ");
        let (question, answer) = if topic == Topic::Numbers {
            (problem.value.to_string(), picture)
        } else {
            (picture, problem.answer())
        };
        sheet += &format!("\n{number:3}. {question}\n");
        key += &format!("{number:3}. {answer}\n");
    }
    sheet + &key
}
