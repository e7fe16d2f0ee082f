#!/bin/sh
# prepare.sh PROFILE: does once, at install time, what every proof would otherwise repeat.
set -eu
profile=$1

# Archives fit only the JVM that made them, and proofs use the one beside javac.
PATH="$(dirname "$(readlink -f "$(command -v javac)")"):$PATH"

classpath="$PWD/proofkit.jar"
set -- proofkit/Probe.java
if [ "$profile" = native ]; then
    # Only jars with a checksum reach the class path.
    while read -r _ library; do
        classpath="$classpath:$PWD/$library"
    done <SHA256SUMS
    set -- proofkit/*.java
fi
printf '%s\n' "$classpath" >classpath

java @jvm.options -XX:ArchiveClassesAtExit=javac.jsa -m jdk.compiler/com.sun.tools.javac.Main \
    -proc:none -XDstringConcat=inline -cp "$classpath" -d classes "$@"
jar --create --file proofkit.jar -C classes .
if [ "$profile" = native ]; then
    java @jvm.options -XX:ArchiveClassesAtExit=run.jsa -cp "$classpath" proofkit.Prepare
fi
rm -rf classes tomcat
