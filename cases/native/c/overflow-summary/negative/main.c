#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int votes[8] = {0};
    if (argc < 2) {
        return 2;
    }
    const char *ballot = argv[1]; // @source
    long choice = strtol(ballot, NULL, 10);
    if (choice < 0 || (size_t)choice >= sizeof votes / sizeof(int)) {
        return 1;
    }
    votes[choice] = 1; // @sink
    printf("%d\n", votes[0]);
    return 0;
}
