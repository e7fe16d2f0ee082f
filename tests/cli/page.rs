//! `page`
