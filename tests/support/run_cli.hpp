// Runs the command line in this process.
#pragma once

#include <sstream>

#include "cli/run.hpp"

namespace hanoi::test {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

inline Outcome run_cli(const std::vector<std::string>& args, const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const cli::Exit status = cli::run(args, {in, out, err});
  return {static_cast<int>(status), out.str(), err.str()};
}

}  // namespace hanoi::test
