//! Models: providers, prompts and replies.
