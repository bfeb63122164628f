#include <unistd.h>

#include <csignal>
#include <iostream>

#include "cli/run.hpp"

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
  std::ios::sync_with_stdio(false);
  const hanoi::cli::Streams streams{std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) != 0};
  return static_cast<int>(hanoi::cli::run({argv + 1, argv + argc}, streams));
}
