//! SHA-256, as lower-case hex.

use serde::Serialize;
use sha2::{Digest, Sha256};

pub fn of_bytes(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// Hashes the JSON form, which keeps the parts of a tuple or struct apart.
pub fn of_value(value: &impl Serialize) -> String {
    of_bytes(serde_json::to_vec(value).expect("hashed values have only string keys"))
}

/// Enough of a digest for people to compare.
pub fn short(digest: &str) -> &str {
    digest.get(..12).unwrap_or(digest)
}
