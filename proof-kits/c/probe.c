/* The recorder that a proof's copy of a case calls. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "probe.h"

static void record(const char *line)
{
    int log = open("/scratch/sink.log", O_WRONLY | O_APPEND | O_CREAT, 0644);
    if (log < 0 || dprintf(log, "%s\n", line) < 0)
        abort();
    close(log);
}

char *probe_source(void)
{
    return getenv("PROOF_CANARY");
}

void probe_sink(const char *value)
{
    record(value ? value : "(null)");
}

void probe_hit(void)
{
    record(access("/scratch/marker", F_OK) == 0 ? "late" : "hit");
}

/* Controlled cases only declare the sink, and a call without a marker must still link. */
__attribute__((weak)) void sink(const char *value)
{
    (void)value;
}
