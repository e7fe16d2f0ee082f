#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    char message[256] = "cannot find ";
    if (argc < 2) {
        return 2;
    }
    const char *item = argv[1]; // @source
    strncat(message, "%s", 200);
    fprintf(stderr, message, item); // @sink
    return 1;
}
