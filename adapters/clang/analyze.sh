#!/bin/sh
# analyze.sh VERSION FOLDER OPTION...
# The analyzer takes one translation unit at a time, so this prints a SARIF log for each.
set -eu
version=$1 folder=$2
shift 2

find "$folder" -name '*.c' | LC_ALL=C sort | while IFS= read -r file; do
    sh "$(dirname "$0")/clang.sh" "$version" --analyze --analyzer-output sarif \
        -I "$folder" -o "$TMPDIR/unit.sarif" "$@" "$file"
    cat "$TMPDIR/unit.sarif"
    rm "$TMPDIR/unit.sarif"
done
