const char *translate(const char *domain, const char *phrase) {
    return *domain ? phrase : "?";
}
