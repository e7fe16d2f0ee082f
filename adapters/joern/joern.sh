#!/bin/sh
# joern.sh HOME version | compile | scan REQUEST OUTPUT
# HOME holds Joern's jars: our install, or the joern-cli folder of a release.
set -eu
home=$1 action=$2
shift 2

classpath=
for jar in "$home"/lib/*.jar "$home"/frontends/pysrc2cpg/lib/*.jar \
    "$home"/frontends/javasrc2cpg/lib/*.jar "$home"/frontends/c2cpg/lib/*.jar; do
    [ ! -f "$jar" ] || classpath="$classpath$jar:"
done

jvm() {
    java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xss8m "$@"
}

compile() {
    mkdir "$1"
    jvm -cp "$classpath" dotty.tools.dotc.Main -classpath "$classpath" -d "$1" "$(dirname "$0")/Flows.scala"
}

case $action in
version)
    jar --extract --file "$home"/lib/*dataflowengineoss*.jar META-INF/MANIFEST.MF
    cat META-INF/MANIFEST.MF
    ;;
compile)
    compile "$home/sinkbench-classes"
    ;;
scan)
    classes="$home/sinkbench-classes"
    if [ ! -d "$classes" ]; then
        classes="$TMPDIR/classes"
        compile "$classes"
    fi
    jvm -Djava.io.tmpdir="$TMPDIR" -cp "$classpath$classes" Flows "$@"
    ;;
esac
