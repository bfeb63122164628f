// `hanoi moves`: into one reused buffer, as a whole process, and through a pipe.
// Times are for one move. Every format is set beside recursion that writes only four bytes a move.
#include <cstring>

#include "comparison.hpp"
#include "core/listing/stream_solution.hpp"
#include "core/many_pegs/level.hpp"
#include "core/text/text.hpp"
#include "process.hpp"

namespace hanoi::bench {
namespace {

constexpr int tall = 28;
constexpr std::int64_t tall_moves = (std::int64_t{1} << tall) - 1;

// Each move is one store, and the write position stays in a register.
class PlainRecursion {
 public:
  PlainRecursion(int pegs, int disks) : disks_(disks), splits_(static_cast<std::size_t>(pegs) + 1) {
    for (int fewer = 4; fewer <= pegs; ++fewer) {
      for (int n = 0; n <= disks; ++n) splits_[fewer].push_back(peelle_split(fewer, n));
    }
  }

  void run() {
    const int pegs = static_cast<int>(splits_.size()) - 1;
    for (int spare = 3; spare <= pegs; ++spare) spares_[spare] = 'A' + pegs + 1 - spare;
    benchmark::DoNotOptimize(many(buffer_.data(), pegs, disks_, 'A', 'A' + pegs - 1));
  }

 private:
  std::uint32_t* emit(std::uint32_t* at, unsigned from, unsigned to) {
    *at++ = from | ' ' << 8 | to << 16 | '\n' << 24;
    if (at != end_) return at;
    benchmark::ClobberMemory();
    return buffer_.data();
  }

  std::uint32_t* three(std::uint32_t* at, int disks, unsigned from, unsigned via, unsigned to) {
    if (disks == 1) return emit(at, from, to);
    at = emit(three(at, disks - 1, from, to, via), from, to);
    return three(at, disks - 1, via, from, to);
  }

  std::uint32_t* many(std::uint32_t* at, int pegs, int disks, unsigned from, unsigned to) {
    if (disks == 1) return emit(at, from, to);
    const unsigned via = spares_[pegs];
    if (pegs == 3) return three(at, disks, from, via, to);
    const int parked = splits_[pegs][disks];
    spares_[pegs] = to;
    at = many(at, pegs, parked, from, via);
    at = many(at, pegs - 1, disks - parked, from, to);
    spares_[pegs] = from;
    at = many(at, pegs, parked, via, to);
    spares_[pegs] = via;
    return at;
  }

  int disks_;
  std::vector<std::vector<int>> splits_;
  // Element p is the peg that a call with p pegs parks on.
  std::array<unsigned, most_pegs + 1> spares_{};
  std::vector<std::uint32_t> buffer_ = std::vector<std::uint32_t>(MoveWriter::buffer_size / 4);
  const std::uint32_t* end_ = buffer_.data() + buffer_.size();
};

std::int64_t length_of(int pegs, int disks) {
  return static_cast<std::int64_t>(frame_stewart_moves(pegs, disks));
}

std::string size_name(int pegs, int disks) {
  return concat(counted(disks, "disk"), " on ", pegs, " pegs");
}

Timed recursion(int pegs, int disks) {
  return {concat("recursion as pairs, ", size_name(pegs, disks)), [=](benchmark::State& state) {
            PlainRecursion solver(pegs, disks);
            for ([[maybe_unused]] auto iteration : state) solver.run();
            state.SetItemsProcessed(state.iterations() * length_of(pegs, disks));
          }};
}

Timed stream(MoveFormat format, int pegs, int disks) {
  return {concat("moves as ", move_format_names[static_cast<std::size_t>(format)], ", ",
                 size_name(pegs, disks)),
          [=](benchmark::State& state) {
            const std::int64_t moves = length_of(pegs, disks);
            for ([[maybe_unused]] auto iteration : state) {
              MoveWriter writer(format, 1, [](std::string_view text, std::uint64_t) {
                benchmark::DoNotOptimize(text);
                return true;
              });
              stream_solution({disks, pegs, 0, static_cast<Peg>(pegs - 1)}, 1, moves, writer);
              writer.finish();
            }
            state.SetItemsProcessed(state.iterations() * moves);
          }};
}

// In pieces of 2 KB from the first-level cache, which is the fastest that memcpy goes: for longer
// ones it turns to a string instruction that some processors run ten times slower.
void copy_bytes(benchmark::State& state) {
  const std::vector<char> source(std::size_t{2} * 1024, 'A');
  std::vector<char> buffer(MoveWriter::buffer_size);
  // Hidden from the optimiser, so that the library's memcpy is what runs.
  std::size_t size = source.size();
  benchmark::DoNotOptimize(size);
  for ([[maybe_unused]] auto iteration : state) {
    for (std::size_t at = 0; at < buffer.size(); at += size) {
      std::memcpy(buffer.data() + at, source.data(), size);
    }
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(buffer) / 4);
}

Timed process(std::string name, const std::vector<std::string>& command, Output output) {
  return {std::move(name), [=](benchmark::State& state) {
            time_process(state, command, output);
            state.SetItemsProcessed(state.iterations() * tall_moves);
          }};
}

std::vector<Comparison> comparisons() {
  const Timed plain = recursion(3, tall);
  const Timed pairs = stream(MoveFormat::pairs, 3, tall);
  const std::vector<std::string> command{HANOI_PROGRAM, "moves",    "-n",
                                         concat(tall),  "--format", "pairs"};
  std::vector<Comparison> all{
      {pairs, plain, at_least(15)},
      {pairs, {"memcpy of as many bytes", copy_bytes}, at_least(0.7)},
      {process("moves as pairs, whole process", command, Output::discarded), plain, at_least(10)},
      {process("moves as pairs, through a pipe", command, Output::piped),
       process("writing as many bytes to a pipe", {HANOI_WRITE_BYTES, concat(4 * tall_moves)},
               Output::piped),
       at_most(1.15)},
      {stream(MoveFormat::lines, 3, tall), plain, at_least(4)},
      {stream(MoveFormat::sentences, 3, tall), plain, at_least(4)},
      {stream(MoveFormat::json, 3, tall), plain, at_least(4)},
      {stream(MoveFormat::csv, 3, tall), plain, at_least(1)}};
  // Each is some hundred million moves.
  for (const auto& [pegs, disks] : {std::pair{4, 275}, {5, 1200}, {10, 50'000}, {26, 1'000'000}}) {
    all.push_back({stream(MoveFormat::pairs, pegs, disks), plain, at_least(1)});
    all.push_back({stream(MoveFormat::pairs, pegs, disks), recursion(pegs, disks), at_least(1)});
    all.push_back({stream(MoveFormat::lines, pegs, disks), recursion(pegs, disks), {}});
  }
  return all;
}

[[maybe_unused]] const bool declared = declare(comparisons());

}  // namespace
}  // namespace hanoi::bench
