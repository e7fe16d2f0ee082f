//! `mutate`
