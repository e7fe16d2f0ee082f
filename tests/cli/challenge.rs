//! `challenge`
