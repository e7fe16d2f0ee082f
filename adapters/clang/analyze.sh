#!/bin/sh
# analyze.sh VERSION FOLDER OPTION...
# The analyzer takes one translation unit at a time, so this prints a SARIF log for each.
# -H lists the headers that it read, and the unit is listed in the same form.
set -eu
version=$1 folder=$2
shift 2

find "$folder" -name '*.c' | LC_ALL=C sort | while IFS= read -r file; do
    printf '. %s\n' "$file" >&2
    sh "$(dirname "$0")/clang.sh" "$version" -H --analyze --analyzer-output sarif \
        -I "$folder" -o "$TMPDIR/unit.sarif" "$@" "$file"
    cat "$TMPDIR/unit.sarif"
    rm "$TMPDIR/unit.sarif"
done
