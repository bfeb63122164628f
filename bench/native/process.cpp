#include "process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

namespace hanoi::bench {
namespace {

bool run_to_end(char* const* argv, Output output) {
  std::array<int, 2> ends{-1, -1};
  if (output == Output::piped && pipe(ends.data()) != 0) return false;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (output == Output::piped) {
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  } else {
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  }
  // The program must not show progress, as it would if it inherited a terminal.
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const bool started = posix_spawnp(&child, argv[0], &actions, nullptr, argv, environ) == 0;
  posix_spawn_file_actions_destroy(&actions);

  if (output == Output::piped) {
    close(ends[1]);
    std::vector<char> buffer(std::size_t{128} * 1024);
    while (read(ends[0], buffer.data(), buffer.size()) > 0) {
    }
    close(ends[0]);
  }
  int status = 0;
  return started && waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace

void time_process(benchmark::State& state, std::vector<std::string> command, Output output) {
  std::vector<char*> argv(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) argv[i] = command[i].data();
  for ([[maybe_unused]] auto iteration : state) {
    if (!run_to_end(argv.data(), output)) {
      state.SkipWithError(command[0] + " did not run to a clean end");
      break;
    }
  }
}

}  // namespace hanoi::bench
