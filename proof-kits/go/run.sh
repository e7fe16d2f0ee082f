#!/bin/sh
exec "$BUILD/main" "$@"
