#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    char title[256] = "listing ";
    char command[256] = "ls ";
    if (argc < 2) {
        return 2;
    }
    const char *folder = argv[1]; // @source
    strncat(title, folder, 200);
    strncat(command, ".", 200); // @sink
    puts(title);
    FILE *listing = popen(command, "r"); // @sink
    return !listing || pclose(listing) != 0;
}
