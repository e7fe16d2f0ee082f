#!/bin/sh
set -eu

# npm installs only this platform's binary; calling it directly saves starting Node.
set -- "$KIT"/node_modules/@esbuild/*/bin/esbuild
exec "$1" "$CASE/main.ts" --bundle --platform=node --target=node20 --log-level=error \
  --outfile="$BUILD/main.js"
