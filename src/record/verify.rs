//! Checks a run's digests and judges its evidence again.
