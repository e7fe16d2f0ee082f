//! Scorecards in each output format.
