//! Censuses: the whole process on one solving thread, and on every core.

#[expect(dead_code, reason = "the rest is for `solve`")]
mod common;

use std::process::Command;
use std::time::Instant;

use serde_json::Value as Json;

fn census(arguments: &str, threads: &[&str]) -> (Json, f64) {
    let (folder, start) = (tempfile::tempdir().unwrap(), Instant::now());
    let mut command = Command::new(env!("CARGO_BIN_EXE_hackenbush"));
    command.arg("census").args(arguments.split(' ')).args(threads).arg("--json").current_dir(&folder);
    let (output, seconds) = (command.output().unwrap(), start.elapsed().as_secs_f64());
    (serde_json::from_slice(&output.stdout).unwrap(), seconds)
}

fn main() {
    let rows = [
        "graphs --vertices 3 --max-edges 10 --colours br",
        "graphs --edges 10 --colours br --shard 1/20",
        "graphs --max-edges 8 --colours br",
        "graphs --max-edges 8 --colours br -o rows.csv",
        "trees --max-edges 10 --colours br",
        "graphs --max-edges 10 --colours g",
        "graphs --max-edges 6 --colours brg",
        "stalks --edges 10 --colours brg",
    ];
    println!("| Census | Positions | Values | A second, one thread | All cores |\n|---|--:|--:|--:|--:|");
    for arguments in rows.into_iter().filter(|row| common::is_wanted(row)) {
        let [(report, alone), (other, together)] =
            [&["--threads", "1"][..], &[]].map(|threads| census(arguments, threads));
        assert!(report == other && report["complete"] == true);
        assert!(report["shard"] != "1/1" || report["outcomes"]["blue"] == report["outcomes"]["red"]);
        let (positions, values) = (report["positions"].as_f64().unwrap(), &report["distinct_values"]);
        println!(
            "| `{arguments}` | {positions} | {values} | {:.0} | {:.0} |",
            positions / alone,
            positions / together
        );
    }
}
