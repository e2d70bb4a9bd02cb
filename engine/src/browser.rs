//! The one function that the worker calls, and the two that it provides.

use std::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Context, Host};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(progress: &str);
}

struct Worker;

impl Host for Worker {
    fn steady_ms(&self) -> f64 {
        now()
    }

    fn report(&self, progress: &str) {
        report_progress(progress);
    }
}

thread_local! {
    static CONTEXT: RefCell<Context> = RefCell::new(Context::new(Worker));
}

/// Returns the reply, or throws the problem, as JSON.
#[wasm_bindgen]
pub fn answer(kind: &str, request: &str) -> Result<String, String> {
    CONTEXT
        .with_borrow_mut(|context| crate::answer(kind, request, context))
        .map_err(|problem| serde_json::json!(problem).to_string())
}
