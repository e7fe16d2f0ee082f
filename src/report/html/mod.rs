//! index.html: one file that needs no network.

use anyhow::Result;

use crate::record::Run;

pub fn page(_run: &Run) -> Result<String> {
    Ok(String::new())
}
