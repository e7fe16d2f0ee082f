#!/bin/sh
# Does once, at install time, what every native proof would otherwise repeat.
set -eu

# Archives fit only the JVM that made them, and proofs use the one beside javac.
PATH="$(dirname "$(readlink -f "$(command -v javac)")"):$PATH"

# Only jars with a checksum reach the class path.
classpath="$PWD/proofkit.jar"
while read -r _ library; do
    classpath="$classpath:$PWD/$library"
done <SHA256SUMS
printf '%s\n' "$classpath" >classpath

java @jvm.options -XX:ArchiveClassesAtExit=javac.jsa -m jdk.compiler/com.sun.tools.javac.Main \
    -proc:none -XDstringConcat=inline -cp "$classpath" -d classes proofkit/*.java
jar --create --file proofkit.jar -C classes .
java @jvm.options -XX:ArchiveClassesAtExit=run.jsa -cp "$classpath" proofkit.Prepare
rm -rf classes tomcat
