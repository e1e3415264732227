//! Runs a census, with its progress bar.

use std::io;
use std::path::{Path, PathBuf};

use hackenbush::Budget;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::family::{Family, Name};
use super::pool::{Event, Pool};
use super::report::Report;
use super::store::Store;
use super::{Options, text};
use crate::failure::Failure;
use crate::{input, limits, output};

pub(super) fn run(family: Family, file: PathBuf, options: &Options) -> Result<(), Failure> {
    let (value, mut batches) = (options.wanted.sought()?, family.batches(&file)?);
    let (sought, mut report) = (value.as_ref().map(ToString::to_string), Report::new(family, options.shard));
    match value.map(|value| family.narrowed(&value)).transpose()? {
        Some(None) => return Ok(text::print(&report, sought.as_deref(), true, &options.wanted)?),
        Some(Some(part)) if part != family => batches = part.batches(&file)?,
        _ => {}
    }
    let mut store = Store::open(options.wanted.output.as_deref(), &mut report)?;
    let (prints_rows, interrupt, mut positions) =
        (store.prints_rows(), Budget::new(), report.tally.positions());
    if report.progress.batches > 0 && !report.finished {
        output::note(&format!("Resuming after {} positions.", HumanCount(positions)));
    }
    limits::watch(Some(&interrupt));
    let done = (report.progress.clone(), report.finished);
    let mut pool = Pool::start(batches, options.shard, done, options.limits, store.format)?;
    let is_mixed_up = prints_rows && output::is_smart_terminal(&io::stdout());
    let bar = match output::is_smart_terminal(&io::stderr()) && !is_mixed_up {
        true => progress_bar(family, sought.is_none().then_some(file.clone())),
        false => ProgressBar::hidden(),
    };
    let result = loop {
        // Ctrl-C also ends the program that feeds a stream, and that must not pass for the stream's end.
        match (pool.poll(), interrupt.check()) {
            (_, Err(stop)) => break Err(stop.into()),
            (Some(Event::Solved(mark, tally, lines)), _) => {
                store.append(&lines)?;
                if report.progress.batches > 0 && bar.position() == 0 {
                    bar.set_position(report.progress.colourings);
                    bar.reset_eta();
                }
                positions += tally.positions();
                report.tally.add(tally);
                bar.set_message(format!(
                    "{} positions, {} values",
                    HumanCount(positions),
                    HumanCount(report.tally.distinct_values() as u64)
                ));
                bar.set_position(mark.colourings);
                report.progress = mark;
            }
            (Some(Event::End(mark)), _) => {
                if mark.batches == 0 {
                    output::warn(&format!("{} has no graphs", input::name(&file)));
                }
                report.finish(mark);
                break Ok(());
            }
            (Some(Event::Mistake(error)), _) => {
                break Err(Failure::new(format!("{}, {error}", input::name(&file)), None));
            }
            (Some(Event::Differs), _) => {
                let hint = "give the same graphs in the same order, or choose another name for the output";
                break Err(Failure::new("the stored census is of other graphs", Some(hint)));
            }
            (None, _) => bar.tick(),
        }
        // Only a stream can bring a smaller position later.
        if family.name != Name::Graph6
            && sought.as_ref().is_some_and(|value| report.tally.entry(value).is_some())
        {
            break Ok(());
        } else if store.is_due() {
            store.save(&mut report)?;
        }
    };
    drop(bar);
    limits::exit_on_interrupt();
    store.save(&mut report)?;
    if !prints_rows && !matches!(result, Err(Failure::Mistake(_))) {
        text::print(&report, sought.as_deref(), result.is_ok(), &options.wanted)?;
    }
    result.and_then(|()| text::status(&report, sought.as_deref()))
}

/// It is a spinner until another thread has measured the family, which needs a file that can be read twice.
fn progress_bar(family: Family, file: Option<PathBuf>) -> ProgressBar {
    let style = |template| ProgressStyle::with_template(template).expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style("{spinner} {elapsed}, {msg}"));
    let can_measure =
        |file: &PathBuf| family.name != Name::Graph6 || file != Path::new("-") && file.is_file();
    if let Some((file, bar)) = file.filter(can_measure).map(|file| (file, bar.downgrade())) {
        std::thread::spawn(move || {
            let (total, bar) = (family.batches(&file).ok()?.total()?, bar.upgrade()?);
            bar.set_style(style("{bar:24} {percent}%, {eta} left, {wide_msg}"));
            bar.set_length(total);
            Some(())
        });
    }
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}
