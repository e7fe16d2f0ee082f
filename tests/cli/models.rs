//! `models`
