//! The two functions that the worker calls, and the clock that it provides.

use std::cell::RefCell;

use games::registry::GameKind;
use protocol::Json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Context, Host};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

struct Worker;

impl Host for Worker {
    fn steady_ms(&self) -> f64 {
        now()
    }

    fn has_network(&self, game: GameKind) -> bool {
        games::fetched::is_installed(game)
    }
}

thread_local! {
    static CONTEXT: RefCell<Context> = RefCell::new(Context::new(Worker));
}

/// Returns the reply, or throws why there is none, as JSON.
#[wasm_bindgen]
pub fn answer(kind: &str, request: &str) -> Result<String, String> {
    CONTEXT
        .with_borrow_mut(|context| crate::answer(kind, request, context))
        .map_err(|unanswered| Json::of(&unanswered).text().to_owned())
}

/// Returns whether the game now has its network.
#[wasm_bindgen(js_name = installNetwork)]
pub fn install_network(game: &str, file: &[u8]) -> bool {
    GameKind::ALL.iter().find(|kind| kind.name() == game).is_some_and(|&game| {
        games::fetched::install(game, file);
        games::fetched::is_installed(game)
    })
}
