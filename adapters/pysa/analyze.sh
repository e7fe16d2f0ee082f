#!/bin/sh
# analyze.sh MODELS...
# Prints the taint output, the rules that had models, and the files that were analysed.
# A folder of models is either ours, or one of those that Pysa ships.
set -eu
shipped="$(dirname "$(command -v pyre)")/../lib/pyre_check"
for models; do
    shift
    [ -d "$models" ] || models="$shipped/$models"
    set -- "$@" --taint-models-path "$models"
done

# Without --no-verify, a shipped model of a library that no case imports is fatal.
pyre --noninteractive analyze "$@" --no-verify --compute-coverage --save-results-to ../results >&2
cat ../results/taint-output.json
cat ../results/rule_coverage.json
echo
# There is no list if no file could be parsed.
[ ! -f ../results/file_coverage.txt ] || cat ../results/file_coverage.txt
