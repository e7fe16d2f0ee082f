#!/bin/sh
exec node --require "$KIT/probe.js" "$BUILD/main.js" "$@"
