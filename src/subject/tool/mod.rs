//! Analyzers: adapter manifests, pinned installs and batches.
