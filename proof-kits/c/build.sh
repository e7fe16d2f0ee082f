#!/bin/sh
set -eu
set -- -O0 -pipe -pthread -Werror=implicit-function-declaration -include "$KIT/probe.h"
if [ "$PROFILE" = native ]; then
    # Some distributions fortify by default, which would abort before the sanitizer reports.
    # Older sanitizer runtimes crash at random in position-independent programs on new kernels.
    set -- "$@" -fsanitize=address -U_FORTIFY_SOURCE -fno-pie -no-pie
fi
exec gcc "$@" -o "$BUILD/main" ./*.c "$KIT/probe.c"
