//! Vendored rules and their provenance.
