#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    const char *motd = getenv("MOTD_TEXT"); // @source
    char script[512];
    if (!motd || strlen(motd) > 200 || strchr(motd, '"')) {
        return 1;
    }
    snprintf(script, sizeof script, "printf %%s '%s' | wc -c", motd); // @sink
    FILE *counter = popen(script, "w"); // @sink
    return !counter || pclose(counter) != 0;
}
