#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    char record[256], task[128] = "", comment[128] = "";
    if (argc < 2) {
        return 2;
    }
    const char *entry = argv[1]; // @source
    snprintf(record, sizeof record, "uname\t%s", entry);
    sscanf(record, "%127[^\t]\t%127[^\n]", task, comment);
    puts(comment);
    int status = system(task); // @sink
    return status != 0;
}
