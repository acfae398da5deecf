//! What the worker does for the engine: storage, dice, and word to the page.

use serde::Serialize;
use serde::de::DeserializeOwned;
use vaandel_table::{ApiError, ApiResult, Moment};
use wasm_bindgen::prelude::*;
use web_time::{SystemTime, UNIX_EPOCH};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Outside;

    /// JSON, or nothing.
    #[wasm_bindgen(method, catch)]
    pub async fn game(this: &Outside, id: &str) -> Result<JsValue, JsValue>;
    /// JSON: a list of each game's id and state.
    #[wasm_bindgen(method, catch)]
    pub async fn states(this: &Outside) -> Result<JsValue, JsValue>;
    /// Stores a game if the stored version is one less, and says whether it was.
    #[wasm_bindgen(method, catch, js_name = putGame)]
    pub async fn put_game(this: &Outside, game: &str, cancelled: bool) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn record(this: &Outside, id: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = putRecords)]
    pub async fn put_records(this: &Outside, records: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn review(this: &Outside, key: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = putReview)]
    pub async fn put_review(this: &Outside, key: &str, review: &str) -> Result<(), JsValue>;

    /// Says that a game waits for the computer.
    #[wasm_bindgen(method, js_name = callComputer)]
    pub fn call_computer(this: &Outside, id: &str);
    /// Gives the worker's other jobs their turn.
    #[wasm_bindgen(method)]
    pub async fn pause(this: &Outside);

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_randomly(bytes: &mut [u8]);
    /// Raises the worker's `error` event.
    #[wasm_bindgen(js_name = reportError)]
    pub fn report_panic(message: &str);
}

pub enum Failure {
    Refused(ApiError),
    /// By the storage, whose errors the worker puts into words.
    Thrown(JsValue),
}

pub type Outcome<T> = Result<T, Failure>;

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        Self::Refused(error)
    }
}

impl From<JsValue> for Failure {
    fn from(error: JsValue) -> Self {
        Self::Thrown(error)
    }
}

pub fn to_json(value: &impl Serialize) -> ApiResult<String> {
    serde_json::to_string(value).map_err(ApiError::internal)
}

pub fn from_json<T: DeserializeOwned>(json: &JsValue) -> ApiResult<Option<T>> {
    json.as_string().map(|json| serde_json::from_str(&json)).transpose().map_err(ApiError::internal)
}

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    fill_randomly(&mut bytes);
    bytes
}

/// Clocks run on the time of day, since a browser has no server that could be down.
pub fn now() -> Moment {
    let date = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, vaandel_table::millis);
    Moment { time: date, date, ..Moment::default() }
}
