#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    const char *ending = "> ";
    const char *prompt = getenv("SHELL_PROMPT"); // @source
    if (!prompt || strchr(prompt, '%')) {
        return 1;
    }
    printf(prompt); // @sink
    puts(ending);
    return 0;
}
