#include <stdio.h>

enum message { OPENING, CLOSING, MESSAGES };

static const char *catalog[MESSAGES] = {"starting\n", "stopping\n"};

static void say(enum message which) {
    printf(catalog[which]); // @sink
}

int main(int argc, char **argv) {
    if (argc > 1) {
        catalog[CLOSING] = argv[1]; // @source
    }
    say(OPENING);
    return 0;
}
