//! `game graph` and `game position`: any finite game, position by position.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use hackenbush::games::finite::{GameGraph, Sum};
use hackenbush::{Budget, Notation, Outcome, Playable, Player, Position, Stop, read_game};
use serde_json::{Value as Json, json};

use super::sum::Named;
use super::{Common, Report, json_report, settle};
use crate::failure::Failure;
use crate::input::{self, POSITION_HELP, Reader};
use crate::output::{self, Paint, player_name, printable, winner_in_words};
use crate::play::{self, Board};
use crate::table::{self, row};

/// A longer table, or list of winning moves, is cut short in the text.
const ROWS: usize = 40;

#[derive(clap::Args)]
pub(crate) struct Files {
    /// One move a line, as FROM TO [COLOUR]. Play starts at the first position, or at `start: NAME`
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    views: Views,
}

#[derive(clap::Args)]
pub(crate) struct Picture {
    #[arg(help = POSITION_HELP)]
    position: OsString,
    #[command(flatten)]
    views: Views,
    #[command(flatten)]
    reader: Reader,
}

#[derive(clap::Args, Clone, Copy)]
struct Views {
    /// List every position, however many there are
    #[arg(long)]
    all: bool,
    /// Print the labelled graph in Graphviz's DOT language
    #[arg(long, conflicts_with_all = ["json", "play"])]
    dot: bool,
    /// Use the impartial game whose positions also say whose turn it is; --first says who starts
    #[arg(long, conflicts_with = "play")]
    doubled: bool,
    #[command(flatten)]
    common: Common,
}

pub(super) fn files(Files { files, views }: Files) -> Result<(), Failure> {
    if views.common.play {
        input::keep_standard_input(&files)?;
    }
    if views.doubled && files.len() > 1 {
        return Err(Failure::new(
            "--doubled takes one game",
            Some("in a sum, the players need not take turns within each game"),
        ));
    }
    let read = |file: &PathBuf| {
        let reading = read_game(&input::read_all(file)?)
            .map_err(|error| Failure::in_input(Some(&input::name(file)), error))?;
        reading
            .warnings
            .iter()
            .for_each(|warning| output::warn(&format!("{}: {warning}", input::name(file))));
        Ok(reading.graph)
    };
    run(files.iter().map(read).collect::<Result<_, Failure>>()?, views)
}

pub(super) fn picture(Picture { position, views, reader }: Picture) -> Result<(), Failure> {
    if views.common.play {
        input::keep_standard_input([&position])?;
    }
    let too_large =
        || format!("a game graph is built for positions of at most {} edges", Position::MAX_GAME_GRAPH_EDGES);
    let graph = reader
        .position(&position)?
        .game_graph()
        .ok_or_else(|| Failure::new(too_large(), Some("`solve --moves` values every cut of a larger one")))?;
    run(
        vec![graph.map(|edges| {
            format!("{{{}}}", edges.iter().map(usize::to_string).collect::<Vec<_>>().join(" "))
        })],
        views,
    )
}

fn run(mut games: Vec<GameGraph<String>>, views: Views) -> Result<(), Failure> {
    if views.common.play {
        return play::run(Named(Sum::new(games)), views.common.seats, views.common.limits);
    }
    views.common.report(move |budget| {
        if views.doubled {
            let doubled = games[0].doubled(views.common.seats.starter(), budget)?;
            games[0] = doubled.map(|(name, player)| format!("{name}/{}", player.colour()));
        }
        let notation = views.common.format.notation();
        let analysis = Analysis {
            sum: Named(Sum::new(games)),
            budget,
            notation,
            rows: if views.all { usize::MAX } else { ROWS },
            stopped: None,
        };
        Ok(if views.dot {
            analysis.dot()
        } else if views.common.format.json {
            analysis.json()
        } else {
            analysis.text()
        })
    })
}

struct Analysis<'a> {
    sum: Named,
    budget: &'a Budget,
    notation: Notation,
    /// The most positions that are listed for one game.
    rows: usize,
    stopped: Option<Stop>,
}

impl Analysis<'_> {
    fn value_of(&mut self, game: usize, index: usize) -> Option<String> {
        let value = self.stopped.map_or_else(|| self.sum.0.value_of(game, index, self.budget), Err);
        settle(value, &mut self.stopped).map(|value| value.to_text(self.notation))
    }

    fn totals(&mut self) -> Totals {
        let (Named(sum), stopped) = (&self.sum, &mut self.stopped);
        Totals {
            outcome: settle(sum.outcome(self.budget), stopped),
            moves: Player::BOTH.map(|player| settle(sum.winning_moves(player, self.budget), stopped)),
            value: settle(sum.value(self.budget), stopped).map(|value| value.to_text(self.notation)),
            grundy: sum.games().iter().try_fold(0, |total, graph| Some(total ^ graph.grundy(0)?)),
            longest_play: sum.games().iter().map(|graph| graph.longest_play(0)).sum(),
            positions: sum.games().iter().map(|graph| graph.positions().len()).sum(),
        }
    }

    fn dot(mut self) -> Report {
        let mut text = String::new();
        for (game, graph) in self.sum.0.clone().games().iter().enumerate() {
            text += &graph.to_dot(|index| {
                let value = graph
                    .grundy(index)
                    .map(|grundy| format!("Grundy {grundy}"))
                    .or_else(|| self.value_of(game, index));
                format!(
                    "{}\n{}",
                    printable(&graph.positions()[index]),
                    value.unwrap_or_else(|| graph.outcome(index).to_string())
                )
            });
        }
        (text, self.stopped)
    }

    fn json(mut self) -> Report {
        let Totals { outcome, value, grundy, longest_play, positions, moves } = self.totals();
        let sum = self.sum.clone();
        let play = |&(game, option): &(usize, usize)| json!({"game": game + 1, "from": sum.name(game, 0), "to": sum.name(game, option)});
        let [blue, red] = moves.map(|moves| moves.map(|moves| moves.iter().map(play).collect::<Json>()));
        let mut games = Vec::new();
        for (game, graph) in sum.0.games().iter().enumerate() {
            let listed = graph.positions().len().min(self.rows);
            let row = |index| {
                let ([blue, red], value) = (graph.grundy_pair(index), self.value_of(game, index));
                let (key, numbers) = graph
                    .grundy(index)
                    .map_or(("pair", json!({"blue": blue, "red": red})), |grundy| ("grundy", json!(grundy)));
                json!({"position": sum.name(game, index), "outcome": graph.outcome(index).to_string(), "value": value, key: numbers, "longest_play": graph.longest_play(index)})
            };
            games.push(json!({"positions": graph.positions().len(), "table": (0..listed).map(row).collect::<Json>()}));
        }
        let (outcome, winning_moves) = (
            outcome.map(|outcome| outcome.to_string()),
            blue.zip(red).map(|(blue, red)| json!({"blue": blue, "red": red})),
        );
        let object = json!({"outcome": outcome, "value": value, "grundy": grundy, "longest_play": longest_play, "positions": positions, "winning_moves": winning_moves, "games": games});
        json_report(object, self.stopped)
    }

    fn text(mut self) -> Report {
        let (totals, paint, count) =
            (self.totals(), Paint::for_stream(&io::stdout()), self.sum.0.games().len());
        let heading = |game| if count > 1 { format!("Game {}\n", game + 1) } else { String::new() };
        let mut text: String =
            (0..count).map(|game| format!("{}{}\n", heading(game), self.table(game))).collect();
        let unknown = || "not found".to_owned();
        let mut facts = vec![row!["Value:", totals.value.unwrap_or_else(unknown)]];
        facts.extend(totals.grundy.map(|grundy| row!["Grundy number:", grundy]));
        facts.push(row![
            "Winner:",
            totals.outcome.map_or_else(unknown, |outcome| winner_in_words(outcome, paint))
        ]);
        facts.extend([row!["Longest play:", totals.longest_play], row!["Positions:", totals.positions]]);
        text += &(table::text(&facts, &[]) + "\n");
        for (player, moves) in
            Player::BOTH.into_iter().zip(totals.moves).take(if totals.grundy.is_some() { 1 } else { 2 })
        {
            let who = if totals.grundy.is_some() {
                "The first player".into()
            } else {
                format!("{}, starting,", paint.player(player))
            };
            text += &match moves.as_deref() {
                None => format!("{who} may have a winning move; the search was stopped.\n"),
                Some([]) => format!("{who} has no winning move.\n"),
                Some(moves) => {
                    let more = (moves.len() > self.rows)
                        .then(|| format!("  and {} more\n", moves.len() - self.rows));
                    format!("{who} has these winning moves:\n")
                        + &moves
                            .iter()
                            .take(self.rows)
                            .map(|play| {
                                format!("  {}\n", self.sum.describe(play).trim_start_matches("moves "))
                            })
                            .chain(more)
                            .collect::<String>()
                }
            };
        }
        (text, self.stopped)
    }

    fn table(&mut self, game: usize) -> String {
        let sum = self.sum.clone();
        let graph = &sum.0.games()[game];
        let mut rows = vec![match graph.is_impartial() {
            true => row!["Position", "Grundy", "The mover", "Longest play", "Moves to"],
            false => row![
                "Position",
                "Pair (Red, Blue)",
                "Winner",
                "Longest play",
                "Blue moves to",
                "Red moves to",
                "Value"
            ],
        }];
        for index in (0..graph.positions().len()).take(self.rows) {
            let ([blue, red], longest) =
                (Player::BOTH.map(|player| sum.options(game, index, player)), graph.longest_play(index));
            let (name, [for_blue, for_red]) = (printable(sum.name(game, index)), graph.grundy_pair(index));
            rows.push(match graph.grundy(index) {
                Some(grundy) => row![name, grundy, if grundy == 0 { "loses" } else { "wins" }, longest, blue],
                None => row![
                    name,
                    format!("({for_red}, {for_blue})"),
                    short_winner(graph.outcome(index)),
                    longest,
                    blue,
                    red,
                    self.value_of(game, index).unwrap_or("?".into())
                ],
            });
        }
        let hidden = graph.positions().len().saturating_sub(self.rows);
        table::text(&rows, &[1, 3])
            + &if hidden > 0 {
                format!("... and {hidden} more positions, which --all lists\n")
            } else {
                String::new()
            }
    }
}

pub(super) fn short_winner(outcome: Outcome) -> &'static str {
    [player_name(Player::Blue), player_name(Player::Red), "first", "second"][outcome as usize]
}

/// What is found about the whole sum.
struct Totals {
    outcome: Option<Outcome>,
    value: Option<String>,
    grundy: Option<u32>,
    longest_play: usize,
    positions: usize,
    /// By player.
    moves: [Option<Vec<(usize, usize)>>; 2],
}
