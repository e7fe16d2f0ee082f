#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const char *agent = getenv("HTTP_USER_AGENT"); // @source
    char shown[128];
    snprintf(shown, sizeof shown, "%s", agent ? agent : "unknown");
    for (char *at = shown; *at; at++) {
        if (!isalnum((unsigned char)*at)) {
            *at = ' ';
        }
    }
    fprintf(stdout, shown); // @sink
    return 0;
}
