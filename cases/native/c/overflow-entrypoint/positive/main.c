#include <stdio.h>

int main(void) {
    char line[256] = "";
    char code[12] = "", remark[256] = "";
    fgets(line, sizeof line, stdin); // @source
    sscanf(line, "%s %11s", code, remark); // @sink
    printf("%s: %s\n", code, remark);
    return 0;
}
