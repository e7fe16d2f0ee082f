#!/bin/sh
# Runs sinkbench as a Slurm job array, then joins the shards into OUT/joined.
#
#   slurm.sh SHARDS OUT [FLAGS OF `sinkbench run`...]
#
# Start it in a folder that the nodes share, with SINKBENCH_CACHE in one too. If the nodes have no
# network, run `sinkbench tools install` and `sinkbench rules sync` first. Slurm's own SBATCH_*
# variables choose the partition, account and time limit.
set -eu

shards=$1
out=$2
shift 2
mkdir -p "$out/logs"

array=$(sbatch --parsable --job-name=sinkbench --array="1-$shards" \
    --output="$out/logs/shard-%a.log" /dev/stdin "$out" "$@" <<'JOB'
#!/bin/sh
out=$1
shift
sinkbench run "$@" --jobs "$SLURM_CPUS_ON_NODE" \
    --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT" --out "$out/shards/$SLURM_ARRAY_TASK_ID"
status=$?
# Runner errors are cells like any other, and the report shows them.
[ "$status" = 3 ] || exit "$status"
JOB
)

sbatch --job-name=sinkbench-join --dependency="afterok:${array%%;*}" --kill-on-invalid-dep=yes \
    --output="$out/report.txt" /dev/stdin "$out" <<'JOB'
#!/bin/sh
exec sinkbench report "$1"/shards/* --out "$1/joined"
JOB
