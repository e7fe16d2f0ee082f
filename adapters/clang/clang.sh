#!/bin/sh
# clang.sh VERSION ARGUMENT...
# Distributions install a release as clang-19, as clang, or as both. The first on PATH is run.
set -eu
versioned="clang-${1%%.*}"
shift

IFS=:
for folder in $PATH; do
    for name in "$versioned" clang; do
        if [ -x "$folder/$name" ]; then
            exec "$folder/$name" "$@"
        fi
    done
done
echo "neither $versioned nor clang is on PATH" >&2
exit 127
