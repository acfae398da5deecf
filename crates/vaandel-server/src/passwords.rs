//! Passwords and recovery codes.

use std::ops::RangeInclusive;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;
use vaandel_table::secret::SecretHash;
use vaandel_table::{ApiError, ApiResult, ErrorCode};

const LENGTH: RangeInclusive<usize> = 8..=256;
/// Crockford's, which has no two that look alike. Five groups of four are 100 bits.
const CODE_LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A password, the same whichever way a keyboard composes its accents.
pub struct Password(String);

impl Password {
    pub fn typed(text: &str) -> Self {
        // What is this long is too long however it is composed, and is not worth the work.
        Self(text.chars().take(8 * LENGTH.end()).nfkc().collect())
    }

    pub fn chosen(text: &str) -> ApiResult<Self> {
        let password = Self::typed(text);
        if !LENGTH.contains(&password.0.chars().count()) {
            let (least, most) = LENGTH.into_inner();
            let message = format!("a password has {least} to {most} characters");
            return Err(ErrorCode::BadPassword.saying(message));
        }
        Ok(password)
    }

    /// Takes tens of milliseconds, as does [`Password::fits`].
    pub fn hash(&self) -> ApiResult<String> {
        let salt: [u8; 16] = rand::random();
        let hash = Argon2::default().hash_password_with_salt(self.0.as_bytes(), &salt);
        Ok(hash.map_err(ApiError::internal)?.to_string())
    }

    pub fn fits(&self, hash: &str) -> ApiResult<bool> {
        let hash = PasswordHash::new(hash).map_err(ApiError::internal)?;
        Ok(Argon2::default().verify_password(self.0.as_bytes(), &hash).is_ok())
    }
}

/// Such as `7Q2M-X0KD-93TA-HHPB-5RWC`.
pub fn new_recovery_code() -> String {
    let group = |_| {
        CODE_LETTERS
            .choose_iter(&mut rand::rng())
            .into_iter()
            .flatten()
            .take(4)
            .map(|&it| char::from(it))
            .collect()
    };
    std::array::from_fn::<String, 5, _>(group).join("-")
}

/// The same however the code was copied from paper.
pub fn hash_recovery_code(typed: &str) -> SecretHash {
    let letters: String = typed.chars().filter(char::is_ascii_alphanumeric).collect();
    SecretHash::of(&letters.to_ascii_uppercase().replace('O', "0").replace(['I', 'L'], "1"))
}
