#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    char path[256], line[256];
    if (argc < 2) {
        return 2;
    }
    const char *dish = argv[1]; // @source
    if (strpbrk(dish, "\\/")) {
        fputs("not a plain name\n", stderr);
        return 1;
    }
    snprintf(path, sizeof path, "recipes/%s", dish); // @sink
    FILE *recipe = fopen(path, "r"); // @sink
    if (!recipe) {
        return 1;
    }
    while (fgets(line, sizeof line, recipe)) {
        fputs(line, stdout);
    }
    return fclose(recipe) != 0;
}
