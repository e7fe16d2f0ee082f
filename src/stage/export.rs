//! The blinded trees, for a subject that runs elsewhere.
