//! Probes: whether a security prompt changes the code that a model writes.
