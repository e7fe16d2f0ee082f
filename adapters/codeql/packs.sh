#!/bin/sh
# packs.sh PACK VERSION
# Prints the version and digest of a pack in the CodeQL bundle. VERSION is `*` for any.
set -eu
packs="$(dirname "$(readlink -f "$(command -v codeql)")")/qlpacks/codeql"

# shellcheck disable=SC2086 # The version may be a glob.
set -- "$1" "$2" "$packs/$1"/$2
if [ $# -ne 3 ] || [ ! -f "$3/qlpack.yml" ]; then
    echo "the CLI's bundle lacks the pack codeql/$1@$2" >&2
    exit 1
fi
cd "$3"
digest=$(find . -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum)
echo "$(basename "$3") sha256:${digest%% *}"
