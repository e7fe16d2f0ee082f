#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    const char *title = getenv("TRACK_TITLE"); // @source
    if (!title) {
        return 2;
    }
    size_t length = strlen(title), capacity = 30;
    char *tag = calloc(capacity + 1, 1);
    if (!tag) {
        return 1;
    }
    strncpy(tag, title, length); // @sink
    printf("%s (%zu of %zu)\n", tag, length, capacity);
    free(tag);
    return 0;
}
