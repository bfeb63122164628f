// `hanoi check` beside a Python checker, both as whole processes reading the same file.
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <iostream>

#include "cli/run.hpp"
#include "comparison.hpp"
#include "core/text/text.hpp"
#include "process.hpp"

namespace hanoi::bench {
namespace {

// Runs the command on a temporary file that holds the 1,048,575 moves of 20 disks.
Timed checking(std::string name, const std::string& format,
               const std::vector<std::string>& command) {
  return {std::move(name), [=](benchmark::State& state) {
            const auto path = std::filesystem::temp_directory_path() / concat("hanoi-", getpid());
            std::ofstream file(path);
            cli::run({"moves", "-n", "20", "--format", format}, {std::cin, file, std::cerr});
            std::vector<std::string> with_file = command;
            with_file.push_back(path.string());
            time_process(state, with_file, Output::discarded);
            std::filesystem::remove(path);
          }};
}

std::vector<Comparison> comparisons() {
  const std::vector<std::string> check{HANOI_PROGRAM, "check", "-n", "20"};
  const Timed python = checking("checking sentences in Python", "sentences",
                                {"python3", HANOI_BENCH_FOLDER "/check_sentences.py", "20"});
  return {{checking("checking 1,048,575 sentences", "sentences", check), python, at_least(20)},
          // No line of these two repeats, so each is parsed.
          {checking("checking as many CSV rows", "csv", check), python, {}},
          {checking("checking as many moves in JSON", "json", check), python, {}}};
}

[[maybe_unused]] const bool declared = declare(comparisons());

}  // namespace
}  // namespace hanoi::bench
