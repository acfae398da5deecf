//! Vaandel's API as WebAssembly: the routes of `vaandel-table`, hosted by a browser's worker.
//!
//! `web/src/static/worker.ts` is the other half. All that has a structure crosses as JSON.

#![cfg(target_family = "wasm")]

mod call;
mod games;
mod host;
mod outside;
mod reviews;

use std::rc::Rc;

use vaandel_ai::bench::Workload;
use wasm_bindgen::prelude::*;

use call::Answer;
use host::Host;
use outside::Outside;

/// The API, as one worker serves it.
#[wasm_bindgen]
pub struct Engine(Rc<Host>);

#[wasm_bindgen]
impl Engine {
    /// A panic stops the instance for good, so `outside` is told of it.
    #[wasm_bindgen(constructor)]
    pub fn new(lane: &str, outside: Outside) -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|panic| outside::report_panic(&panic.to_string())));
        Ok(Self(Rc::new(Host::new(serde_json::from_value(lane.into())?, outside)?)))
    }

    /// Answers a call. Throws only what the storage threw.
    pub async fn serve(&self, call: String, body: Vec<u8>) -> Result<String, JsValue> {
        Answer::encode(self.0.serve(&call, body).await)
    }

    /// Lets the computer act in a game, if it is due to. After a panic it does not think again.
    pub async fn attend(&self, id: String, has_panicked: bool) -> Result<String, JsValue> {
        Answer::encode(self.0.games.attend(&id, has_panicked).await.map(|()| Answer::NOTHING))
    }
}

/// The search that `vaandel bench` times on one thread, in plies a second.
#[wasm_bindgen(js_name = searchSpeed)]
pub fn search_speed(seconds: f64) -> f64 {
    let (workload, mut plies) = (Workload::default(), 0);
    let started = web_time::Instant::now();
    while started.elapsed().as_secs_f64() < seconds {
        plies += workload.search(1).count;
    }
    plies as f64 / started.elapsed().as_secs_f64()
}
