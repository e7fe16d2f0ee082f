//! `scripted`
