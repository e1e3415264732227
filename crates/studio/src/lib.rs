//! The studio: the files of a web page, and the engine that answers that page's requests.
//!
//! A request is one JSON object, whose `ask` names it. The answer is a series of JSON objects, each of which adds
//! to or replaces keys of those before. The last is `{"done": true}` or has an `error`. Requests and answers are
//! for the page of the same release alone; `page/engine/protocol.js` gives their types.
//!
//! ```
//! let (sender, messages) = std::sync::mpsc::channel();
//! let request = r#"{"ask": "open", "text": "BRRB"}"#;
//! hackenbush_studio::answer(request, &hackenbush::Budget::new(), move |message| drop(sender.send(message)));
//! assert_eq!(messages.iter().last().unwrap(), r#"{"done":true}"#);
//! ```

mod analysis;
mod drawing;
mod explain;
mod export;
mod files;
mod judge;
mod play;
mod reply;
mod start;
mod stroke;

use hackenbush::Budget;
use serde::Deserialize;
use serde_json::json;

use drawing::Drawing;
pub use files::file;
use reply::{Refusal, Reply};

/// The most bytes that a request may have.
pub const MAX_REQUEST_BYTES: usize = 4 << 20;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Request {
    Gallery,
    Open { text: String },
    File { name: String, base64: String },
    Random { topic: String, edges: usize, seed: u64 },
    Tidy { drawing: Drawing },
    Analyse { drawing: Drawing },
    Explain { drawing: Drawing },
    Bridge { heights: Vec<usize> },
    Referee { game: play::Game },
    Choose { game: play::Game, level: play::Strength, seed: u64 },
    Review { game: play::Game },
    Judge { drawing: Drawing, value: String },
    Export { drawing: Drawing, format: export::Kind, answers: bool },
}

/// Answers a request of the page, and gives `send` each message as soon as it is known.
pub fn answer(request: &str, budget: &Budget, send: impl Fn(String) + Send + Sync + 'static) {
    let reply = Reply::new(send);
    reply.send(match dispatch(request, budget, &reply) {
        Ok(()) => json!({ "done": true }),
        Err(refusal) => json!({ "error": refusal }),
    });
}

fn dispatch(request: &str, budget: &Budget, reply: &Reply) -> Result<(), Refusal> {
    if request.len() > MAX_REQUEST_BYTES {
        return Err(Refusal::new(format!("a request has at most {MAX_REQUEST_BYTES} bytes")));
    }
    let request = serde_json::from_str(request)
        .map_err(|error| Refusal::new(format!("the request is not understood: {error}")))?;
    reply.send(match request {
        Request::Analyse { drawing } => return analysis::analyse(&drawing, budget, reply),
        Request::Gallery => start::gallery()?,
        Request::Open { text } => start::typed(&text)?,
        Request::File { name, base64 } => start::file(&name, &base64)?,
        Request::Random { topic, edges, seed } => start::random(&topic, edges, seed)?,
        Request::Tidy { drawing } => start::tidy(&drawing)?,
        Request::Explain { drawing } => explain::derivation(&drawing, budget)?,
        Request::Bridge { heights } => explain::bridge(&heights, budget)?,
        Request::Referee { game } => game.referee()?,
        Request::Choose { game, level, seed } => game.choose(level, seed, budget)?,
        Request::Review { game } => game.review(budget)?,
        Request::Judge { drawing, value } => judge::judge(&drawing, &value, budget)?,
        Request::Export { drawing, format, answers } => export::export(&drawing, format, answers, budget)?,
    });
    Ok(())
}
