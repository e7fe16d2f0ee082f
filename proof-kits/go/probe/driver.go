package main

// Cases import the standard library alone, so that analyzers can load them with no modules.
import _ "modernc.org/sqlite"
