//! Ground truth, executed.
