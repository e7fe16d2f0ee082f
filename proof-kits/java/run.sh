#!/bin/sh
set -eu

if [ "${SERVE:-}" = 1 ]; then
    set -- proofkit.Serve "$CASE_ID.Main"
elif [ -f "$CASE/Entry.java" ]; then
    set -- "$CASE_ID.Entry" "$@"
else
    set -- "$CASE_ID.Main" "$@"
fi

if [ "$PROFILE" = native ]; then
    # The archive applies only if the class path starts with the one that it was made with.
    exec java "@$KIT/jvm.options" "-XX:SharedArchiveFile=$KIT/run.jsa" -cp "$(cat "$KIT/classpath"):$BUILD" "$@"
fi
exec java "@$KIT/jvm.options" -cp "$BUILD" "$@"
