#!/bin/sh
set -eu

# import() ignores NODE_PATH, so the packages go in a folder above the case.
if [ "$PROFILE" = native ]; then
  ln -sfn "$KIT/node_modules" /scratch/node_modules
fi

# A proof that supplies postgres.sql gets a database, ready before the case starts.
if [ -f postgres.sql ]; then
  # Optimising the server's WebAssembly takes longer than the whole proof.
  exec node --liftoff-only --require "$KIT/probe.js" "$KIT/postgres.js" "$CASE/main.js" "$@"
fi

exec node --require "$KIT/probe.js" "$CASE/main.js" "$@"
