// Runs the declared comparisons and prints a Markdown table of each ratio against its target.
// Google Benchmark's options apply; a row appears if --benchmark_filter lets both its sides run.
// A missed target is a finding and not a failure: the status is 1 only if something could not run.
#include <array>
#include <cstdio>
#include <map>

#include "comparison.hpp"

namespace hanoi::bench {
namespace {

struct Measured {
  double seconds = 0;
  std::string label;
};

// Keeps the fastest repetition of each, since other load on the machine only ever adds time.
class FastestRuns : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const std::string& name = run.run_name.function_name;
      if (run.skipped != 0) {
        std::fprintf(stderr, "%s: %s\n", name.c_str(), run.skip_message.c_str());
        failed = true;
        continue;
      }
      const auto rate = run.counters.find("items_per_second");
      const double seconds = rate != run.counters.end()
                                 ? 1 / rate->second.value
                                 : run.real_accumulated_time / static_cast<double>(run.iterations);
      const auto known = fastest.try_emplace(name, Measured{seconds, run.report_label}).first;
      known->second.seconds = std::min(known->second.seconds, seconds);
    }
  }

  std::map<std::string, Measured> fastest;
  bool failed = false;
};

void print_time(double seconds) {
  constexpr std::array units{"s", "ms", "µs", "ns"};
  std::size_t unit = 0;
  for (; seconds < 1 && unit + 1 < units.size(); ++unit) seconds *= 1000;
  std::printf(" %.3g %s |", seconds, units[unit]);
}

void print_row(const Comparison& comparison, const Measured& work, const Measured& baseline) {
  std::printf("| %s |", comparison.work.name.c_str());
  print_time(work.seconds);
  std::printf(" %s |", comparison.baseline.name.c_str());
  print_time(baseline.seconds);

  const auto [kind, wanted] = comparison.target;
  const bool of_time = kind == Target::Kind::most_time;
  const double ratio = of_time ? work.seconds / baseline.seconds : baseline.seconds / work.seconds;
  std::printf(" %.2f× the %s%s%s |", ratio, of_time ? "time" : "speed",
              work.label.empty() ? "" : "; ", work.label.c_str());
  if (kind == Target::Kind::none) {
    std::printf(" | |\n");
    return;
  }
  const bool met = of_time ? ratio <= wanted : ratio >= wanted;
  std::printf(" at %s %g | %s |\n", of_time ? "most" : "least", wanted, met ? "met" : "MISSED");
}

}  // namespace
}  // namespace hanoi::bench

int main(int argc, char** argv) {
  using namespace hanoi::bench;
  // The defaults go first, so that the user's options override them.
  std::string repetitions = "--benchmark_repetitions=3";
  std::string least_time = "--benchmark_min_time=0.1s";
  std::vector<char*> args{argv[0], repetitions.data(), least_time.data()};
  args.insert(args.end(), argv + 1, argv + argc);
  auto count = static_cast<int>(args.size());
  benchmark::Initialize(&count, args.data());
  if (benchmark::ReportUnrecognizedArguments(count, args.data())) return 2;

  FastestRuns runs;
  benchmark::RunSpecifiedBenchmarks(&runs);
  benchmark::Shutdown();

  std::printf("| Work | Time | Beside | Time | Ratio | Target | Verdict |\n");
  std::printf("|---|---|---|---|---|---|---|\n");
  for (const Comparison& comparison : declared_comparisons()) {
    const auto work = runs.fastest.find(comparison.work.name);
    const auto baseline = runs.fastest.find(comparison.baseline.name);
    if (work != runs.fastest.end() && baseline != runs.fastest.end()) {
      print_row(comparison, work->second, baseline->second);
    }
  }
  return runs.failed ? 1 : 0;
}
