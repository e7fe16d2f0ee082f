#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const char *start = "index.txt";
    const char *topic = getenv("HELP_TOPIC"); // @source
    char path[256], line[256];
    if (!topic) {
        return 2;
    }
    printf("see also %s\n", start);
    snprintf(path, sizeof path, "help/%s", topic); // @sink
    FILE *page = fopen(path, "r"); // @sink
    if (!page) {
        return 1;
    }
    while (fgets(line, sizeof line, page)) {
        fputs(line, stdout);
    }
    return fclose(page) != 0;
}
