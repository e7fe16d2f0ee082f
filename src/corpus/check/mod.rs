//! The quality checks on pairs and on the corpus as a whole.
