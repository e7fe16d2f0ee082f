#!/bin/sh
# version.sh HOME
# Without a logger, `-version` prints nothing. Maven and the release name the jar differently.
set -eu
for jar in "$1"/lib/spotbugs-[0-9]*.jar "$1"/lib/spotbugs.jar; do
    [ ! -f "$jar" ] || jar --extract --file "$jar" META-INF/MANIFEST.MF
done
cat META-INF/MANIFEST.MF
