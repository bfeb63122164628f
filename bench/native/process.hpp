// Runs a whole program, with no shell, for the rows that time a process.
#pragma once

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

namespace hanoi::bench {

enum class Output { discarded, piped };

// Runs it once for each iteration, and reports an error unless it exits with status 0. A piped
// output is read to its end here. The program is looked for on PATH if its name has no slash.
void time_process(benchmark::State& state, std::vector<std::string> command, Output output);

}  // namespace hanoi::bench
