//! Seeded changes to a pair's text that leave its meaning alone.

use crate::corpus::Pair;
use crate::support::problem::Problem;

pub fn mutate(pair: &Pair, _seed: u64) -> Result<Pair, Problem> {
    Err(Problem::error(&pair.dir, "not built yet"))
}
