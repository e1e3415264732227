//! `hackenbush solve`.

mod answer;
mod batch;
mod text;

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hackenbush::{Budget, Position, Solver, Stop};

use crate::failure::Failure;
use crate::input::{POSITION_HELP, Reader};
use crate::limits::{Limits, supervise};
use crate::output::{self, Format};
use answer::{Job, Questions, Sheet};
use text::Report;

/// After the value, the search for one winning cut gets this long, or half as long as the value took.
const CUT_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args, Clone)]
#[command(after_help = include_str!("examples.txt"))]
pub(crate) struct Arguments {
    #[arg(help = POSITION_HELP, required_unless_present = "batch")]
    position: Option<OsString>,
    /// Solve one inline position from each line of FILE, and print one line of JSON for each
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    batch: Option<PathBuf>,
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

pub(crate) fn run(arguments: Arguments) -> Result<(), Failure> {
    match arguments.batch.clone() {
        Some(file) => batch::run(file, arguments),
        None => solve(arguments.position.as_deref().unwrap_or_default(), &arguments),
    }
}

impl Arguments {
    fn job(&self, position: Position, budget: &Budget, sheet: &Sheet) -> Job {
        let (solver, notation) = (Solver::new(&position, budget), self.format.notation());
        Job {
            position: Arc::new(position),
            solver,
            questions: self.questions,
            notation,
            sheet: sheet.clone(),
        }
    }
}

fn solve(argument: &OsStr, arguments: &Arguments) -> Result<(), Failure> {
    let (start, budget, sheet) = (Instant::now(), arguments.limits.start(), Sheet::default());
    let read = {
        let (argument, arguments, budget, sheet) =
            (argument.to_owned(), arguments.clone(), budget.clone(), sheet.clone());
        move || arguments.reader.position(&argument).map(|position| arguments.job(position, &budget, &sheet))
    };
    let mut job = sheet.settle(supervise(&budget, || None, read)).transpose()?;
    if let Some(job) = &mut job {
        let (sheet, notation) = (sheet.clone(), job.notation);
        job.solver.watch(move |bounds| sheet.record_bounds(&bounds, notation));
    }
    let position = job.as_ref().map(|job| job.position.clone());
    let report = position
        .as_deref()
        .filter(|_| !arguments.format.json)
        .map(|position| Report::new(position, arguments.questions));
    let step = |job: Option<Job>, budget: &Budget, work: fn(&mut Job)| {
        let finish = |mut job: Job| {
            let run = move || {
                work(&mut job);
                job
            };
            supervise(budget, || Some(text::progress(&sheet.lock())), run)
        };
        job.map(finish).transpose()
    };
    let mut out = output::stdout();
    job = sheet.settle(step(job, &budget, Job::answer_position)).flatten();
    if let Some(report) = &report {
        report.position(&mut out, &sheet.finished())?;
        out.flush()?;
    }
    let Questions { winner, winning_moves, moves, .. } = arguments.questions;
    if winning_moves || moves {
        job = sheet.settle(step(job, &budget, Job::answer_moves)).flatten();
    } else if report.is_some() && !winner && sheet.lock().stopped.is_none() {
        let brief = budget.clone().with_time_limit(CUT_TIME.max(start.elapsed() / 2));
        job.iter_mut().for_each(|job| job.solver.set_budget(&brief));
        job = step(job, &brief, Job::find_first_cuts).ok().flatten();
        sheet.settle(budget.check().or_else(|stop| if stop == Stop::Cancelled { Err(stop) } else { Ok(()) }));
    }
    job.iter().for_each(|job| job.record_stats(start.elapsed().as_secs_f64(), budget.nodes()));
    // The system takes the memory back far faster than it could be freed.
    std::mem::forget(job);
    let answer = sheet.finished();
    match &report {
        Some(report) => report.moves(&mut out, &answer)?,
        None if arguments.format.json => output::json(&mut out, &*answer)?,
        None => {}
    }
    out.flush()?;
    answer.stopped.map_or(Ok(()), |stop| Err(stop.into()))
}
