#include <search.h>
#include <stdio.h>

int main(int argc, char **argv) {
    char badge[24];
    if (argc < 2 || !hcreate(4)) {
        return 2;
    }
    hsearch((ENTRY){.key = "owner", .data = argv[1]}, ENTER); // @source
    hsearch((ENTRY){.key = "floor", .data = "third"}, ENTER);
    ENTRY *field = hsearch((ENTRY){.key = "floor"}, FIND);
    sprintf(badge, "[%s]", (char *)field->data); // @sink
    puts(badge);
    hdestroy();
    return 0;
}
