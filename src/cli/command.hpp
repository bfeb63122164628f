// A command is data: its options, and a function of the texts that were given for them.
// Values stay text so that the core's readers, and their messages, serve the command line too.
#pragma once

#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace hanoi::cli {

enum class Exit { success = 0, not_solved = 1, refused = 2 };

struct Streams {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  // Progress is shown only to a person.
  bool err_is_terminal = false;
};

struct Option {
  // "-n,--disks", "--json", or "move" for a positional one. The last name, less its dashes, is
  // the key in Arguments.
  std::string names;
  // What the help calls the value; empty for a flag.
  std::string value;
  std::string help;
  bool required = false;
  bool repeats = false;
};

class Arguments {
 public:
  void set(const std::string& key, std::vector<std::string> values) {
    given_[key] = std::move(values);
  }
  bool has(const std::string& key) const { return given_.contains(key); }
  std::optional<std::string_view> text(const std::string& key) const {
    if (!has(key)) return std::nullopt;
    return given_.at(key).back();
  }
  std::vector<std::string> all(const std::string& key) const {
    return has(key) ? given_.at(key) : std::vector<std::string>{};
  }

 private:
  std::map<std::string, std::vector<std::string>> given_;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  // A refusal is printed by the caller, which also reports a failed write. A long writer need
  // only stop once `out` has failed.
  Result<Exit> (*run)(const Arguments&, const Streams&);
};

std::vector<Command> all_commands();

}  // namespace hanoi::cli
