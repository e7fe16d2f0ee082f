//! Outside suites, turned into cases.
