//! The studio's engine for a web worker. The page stops work by ending the worker.

use hackenbush::Budget;
use wasm_bindgen::prelude::wasm_bindgen;

/// A phone's browser may refuse more.
const MEMORY: usize = 384 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &str);
}

/// Answers a request, and posts each message of the answer to the page.
#[wasm_bindgen]
pub fn answer(request: &str) {
    let budget = Budget::new().with_threads(1).with_memory_limit(MEMORY);
    hackenbush_studio::answer(request, &budget, |message| post_message(&message));
}
