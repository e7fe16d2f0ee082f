#!/bin/sh
set -eu

if [ "$PROFILE" = native ]; then
    archive="-XX:SharedArchiveFile=$KIT/javac.jsa"
    set -- -cp "$(cat "$KIT/classpath")"
else
    # Nothing is installed for controlled pairs, so the recorder is compiled with each.
    archive=-Xshare:auto
    set -- -cp "$BUILD" "$KIT/proofkit/Probe.java"
fi

# Inline concatenation spares each run the start-up of invokedynamic.
exec java "@$KIT/jvm.options" "$archive" -m jdk.compiler/com.sun.tools.javac.Main \
    -proc:none -XDstringConcat=inline -d "$BUILD" "$@" "$CASE"/*.java
