//! SARIF 2.1.0, as producers really write it.

use anyhow::{Result, bail};

use super::{Log, Split, Splitting};

pub fn read(_text: &str) -> Result<Log> {
    bail!("not built yet")
}

pub fn split(_text: &str, _how: &Splitting) -> Result<Split> {
    bail!("not built yet")
}
