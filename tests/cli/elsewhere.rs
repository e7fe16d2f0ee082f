//! `elsewhere`
