#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    const char *terminal = getenv("TERM_NAME"); // @source
    const char *basic = "vt100";
    char name[16];
    if (!terminal) {
        return 1;
    }
    strcpy(name, terminal); // @sink
    printf("%s, not %s\n", name, basic);
    return 0;
}
