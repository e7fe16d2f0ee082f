#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const char *greeting = getenv("GREETING"); // @source
    const char *layout = "%s\n";
    if (!greeting) {
        return 1;
    }
    printf(layout, greeting); // @sink
    return 0;
}
