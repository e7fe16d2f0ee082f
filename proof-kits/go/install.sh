#!/bin/sh
# The sandbox cannot write to a shared build cache, so every package that a case may import is compiled here, once.
set -eu
export CGO_ENABLED=0 GOWORK=off
xargs go list -mod=readonly -trimpath -export -deps -f '{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}' <packages.txt >exports.txt
while read -r package archive; do
    mkdir -p "pkg/$(dirname "$package")"
    cp "$archive" "pkg/$package.a"
    echo "packagefile $package=pkg/$package.a"
done <exports.txt >importcfg
rm exports.txt
go build -mod=readonly -trimpath -buildvcs=false -ldflags='-s -w' -o bin/seed ./seed
