//! Several runs as one: side by side, or shards joined.
