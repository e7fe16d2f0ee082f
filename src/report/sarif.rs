//! A run's findings as SARIF.
