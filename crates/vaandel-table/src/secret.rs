//! Random names and secrets.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rand::CryptoRng;
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const ID_LENGTH: usize = 12;
/// 143 bits.
const SECRET_LENGTH: usize = 24;

/// A public name for a game or a server.
pub fn new_id(rng: &mut impl CryptoRng) -> String {
    Alphanumeric.sample_string(rng, ID_LENGTH)
}

/// An id on which every server agrees without asking the others.
pub fn id_after(id: &str) -> String {
    letters_after(id, ID_LENGTH)
}

/// Whether this text could name a game, and so is fit to be looked up and logged.
pub fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// A token or an invite.
pub fn new_secret(rng: &mut impl CryptoRng) -> String {
    Alphanumeric.sample_string(rng, SECRET_LENGTH)
}

/// A token that whoever knows all the `parts` can be given again, and nobody else can guess.
pub fn secret_after(parts: &[&str]) -> String {
    // As JSON, so that no two lists give one text.
    letters_after(&serde_json::Value::from(parts).to_string(), SECRET_LENGTH)
}

fn letters_after(text: &str, length: usize) -> String {
    SecretHash::of(text).0.chars().filter(char::is_ascii_alphanumeric).take(length).collect()
}

/// All that the server keeps of a secret. Secrets are long and random, so a fast hash is enough,
/// and the time that comparing two hashes takes tells nothing about the secret.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SecretHash(String);

impl SecretHash {
    pub fn of(secret: &str) -> Self {
        Self(URL_SAFE_NO_PAD.encode(Sha256::digest(secret)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
