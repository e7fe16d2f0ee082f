//! `review`
