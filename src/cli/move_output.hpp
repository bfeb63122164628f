// What the commands that print a list of moves share: --format, and a writer on standard output.
#pragma once

#include "cli/command.hpp"
#include "core/listing/move_writer.hpp"

namespace hanoi::cli {

Option format_option();
// --format, or `json` if only --json is given.
Result<MoveFormat> read_format(const Arguments& arguments);

// A writer for `count` moves from number `first` on, which shows its progress on a terminal until
// it is destroyed. Its writes return false once the output has failed.
MoveWriter open_move_output(const Streams& streams, MoveFormat format, const BigInt& first,
                            const BigInt& count);

}  // namespace hanoi::cli
