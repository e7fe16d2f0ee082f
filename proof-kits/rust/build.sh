#!/bin/sh
set -eu
# As a module the recorder costs no second run of the compiler.
printf '\n#[path = "%s/probe.rs"]\nmod probe;\n' "$KIT" >>main.rs
exec rustc --edition 2021 -A warnings -C codegen-units=1 -C strip=symbols -o "$BUILD/main" main.rs
