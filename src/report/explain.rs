//! Why each cell of a template came out as it did.
