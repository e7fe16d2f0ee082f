/* Forced into every file. It includes nothing, so a case's feature macros still come first. */
char *probe_source(void);
void probe_sink(const char *value);
void probe_hit(void);
