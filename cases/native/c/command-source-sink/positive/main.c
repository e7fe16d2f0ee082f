#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const char *hook = getenv("POST_HOOK"); // @source
    const char *stamp = "date";
    if (!hook) {
        return 1;
    }
    printf("skipping %s\n", stamp);
    int status = system(hook); // @sink
    return status != 0;
}
