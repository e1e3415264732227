//! Solves a shard's batches on several threads, and hands them on in order.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use hackenbush::Stop;
use hackenbush_census::{Batch, Batches, Error, Tally};

use super::family::Shard;
use super::report::Mark;
use super::rows::RowFormat;
use crate::limits::Limits;

/// How many batches for each thread may wait behind a slow one.
const AHEAD: usize = 16;
const TICK: Duration = Duration::from_millis(50);

pub(super) enum Event {
    /// A batch, with the place after it and its rows.
    Solved(Mark, Tally, Vec<u8>),
    End(Mark),
    Mistake(Error),
    /// The batches are not those that the run is to resume after.
    Differs,
}

pub(super) struct Pool {
    events: Receiver<Receiver<Event>>,
    awaited: Option<Receiver<Event>>,
}

impl Pool {
    /// Starts after `done`, which is the end if `finished`. The threads end with the program, since one may be
    /// waiting for input.
    pub(super) fn start(
        mut batches: Batches,
        shard: Shard,
        (done, finished): (Mark, bool),
        limits: Limits,
        format: Option<RowFormat>,
    ) -> Result<Pool, Stop> {
        let threads = limits.untimed().threads();
        let (announce, events) = mpsc::sync_channel(AHEAD * threads);
        let (hand_out, jobs) = mpsc::channel::<(Batch, Mark, SyncSender<Event>)>();
        let jobs = Arc::new(Mutex::new(jobs));
        for jobs in std::iter::repeat_n(jobs, threads) {
            spawn(move || {
                let budget = limits.untimed().with_threads(1);
                loop {
                    let (batch, mark, answer) = jobs.lock().ok()?.recv().ok()?;
                    let mut rows = Vec::new();
                    let tally = batch.solve(&budget, limits.time_limit, format.map(|_| &mut rows)).ok()?;
                    let lines = format.map_or_else(Vec::new, |format| format.lines(&rows));
                    answer.send(Event::Solved(mark, tally, lines)).ok()?;
                }
            })?;
        }
        spawn(move || {
            let place = || {
                let (answer, event) = mpsc::sync_channel(1);
                announce.send(event).ok().map(|()| answer)
            };
            let mut mark = Mark::default();
            loop {
                let batch = match batches.next() {
                    Some(Ok(batch)) => batch,
                    Some(Err(error)) => return place()?.send(Event::Mistake(error)).ok(),
                    None if mark.batches < done.batches => return place()?.send(Event::Differs).ok(),
                    None => return place()?.send(Event::End(mark)).ok(),
                };
                let digest = format!("{:016x}", batches.digest());
                mark = Mark { batches: mark.batches + 1, colourings: batches.colourings(), digest };
                if mark.batches == done.batches && mark != done || mark.batches > done.batches && finished {
                    return place()?.send(Event::Differs).ok();
                } else if mark.batches > done.batches && shard.holds(mark.batches) {
                    hand_out.send((batch, mark.clone(), place()?)).ok()?;
                }
            }
        })?;
        Ok(Pool { events, awaited: None })
    }

    /// The next event, unless that takes more than a moment.
    pub(super) fn poll(&mut self) -> Option<Event> {
        let awaited = self.awaited.take().or_else(|| briefly(&self.events))?;
        let event = briefly(&awaited);
        self.awaited = event.is_none().then_some(awaited);
        event
    }
}

fn briefly<T>(receiver: &Receiver<T>) -> Option<T> {
    let result = receiver.recv_timeout(TICK);
    assert!(!matches!(result, Err(RecvTimeoutError::Disconnected)), "a thread of the census failed");
    result.ok()
}

fn spawn(work: impl FnOnce() -> Option<()> + Send + 'static) -> Result<(), Stop> {
    thread::Builder::new().stack_size(8 << 20).spawn(work).map(drop).map_err(|_| Stop::Memory)
}
