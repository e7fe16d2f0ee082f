#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    char staged[24];
    char sentence[64] = "to: ";
    if (argc < 2) {
        return 2;
    }
    const char *recipient = argv[1]; // @source
    snprintf(staged, sizeof staged, "%s", recipient);
    strcat(sentence, staged); // @sink
    puts(sentence);
    return 0;
}
