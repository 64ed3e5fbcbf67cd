#!/usr/bin/env bash
#SBATCH --job-name=teamsync
#SBATCH --nodes=1
#SBATCH --gpus=1
#SBATCH --time=00:30:00
#
# A full sweep on one GPU of a Slurm cluster. Build on the login node, then from the checkout:
#     sbatch examples/jobs/sweep.sbatch [GLOB...]
# At the time limit Slurm sends SIGTERM, and the finished cases are saved.
set -euo pipefail

name=teamsync-${SLURM_JOB_ID:-local}
exec "${TEAMSYNC:-build/bin/teamsync}" run --device gpu --teams 1,1x,4x,max --ldst 0,10 \
    --label "$(hostname)" --json "$name.json" --csv "$name.csv" --html "$name.html" "$@"
