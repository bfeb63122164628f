#!/usr/bin/env bash
# usage: scripts/fuzz.sh [RUNS [SEED]]
# Runs each fuzzer that `./dev make fuzz` built, with tests/fuzz/NAME.dict if there is one. An input
# that fails is saved in build/fuzz/; give its name to the fuzzer to run it again.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

runs=${1:-10000}
seed=${2:-1}
for source in tests/fuzz/*_fuzzer.cpp; do
  name=$(basename "$source" _fuzzer.cpp)
  program=build/fuzz/bin/${name}_fuzzer
  if [[ ! -x $program ]]; then
    echo "$program is missing. Run ./dev make fuzz first." >&2
    exit 2
  fi
  options=("-runs=$runs" "-seed=$seed" -max_len=400 -len_control=0 -timeout=10
    "-artifact_prefix=build/fuzz/$name-")
  if [[ -f tests/fuzz/$name.dict ]]; then options+=("-dict=tests/fuzz/$name.dict"); fi
  log=build/fuzz/$name.log
  if ! "$program" "${options[@]}" 2>"$log"; then
    tail -n 60 "$log" >&2
    exit 1
  fi
  echo "$name: $(tail -n 1 "$log")"
done
