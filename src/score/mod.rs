//! From outcomes to rates and intervals. No I/O.
