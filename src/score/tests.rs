//! Scores of small runs.
