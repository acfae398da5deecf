//! Pieces of SQL.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Placeholders for rows of values: `($1,$2),($3,$4)`.
pub fn tuples(rows: usize, columns: usize) -> String {
    let tuple = |row: usize| {
        let places: Vec<_> = (1..=columns).map(|n| format!("${}", row * columns + n)).collect();
        format!("({})", places.join(","))
    };
    (0..rows).map(tuple).collect::<Vec<_>>().join(",")
}

/// A word of the API, such as a `Variant`, as it is stored.
pub fn spell(word: impl Serialize) -> String {
    json!(word).as_str().unwrap_or_default().to_owned()
}

/// The word that is stored as this text.
pub fn word<T: DeserializeOwned>(text: String) -> sqlx::Result<T> {
    T::deserialize(Value::String(text)).map_err(|error| sqlx::Error::Decode(error.into()))
}
