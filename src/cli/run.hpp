// The whole command line as a function, so that tests need no process.
#pragma once

#include "cli/command.hpp"

namespace hanoi::cli {

// `args` leaves out the program's name.
Exit run(const std::vector<std::string>& args, const Streams& streams);

}  // namespace hanoi::cli
