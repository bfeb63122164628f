// The English words that mean something in a move list.
#pragma once

#include "core/checking/token.hpp"

namespace hanoi {

// The word is ASCII letters in either case. One that is not known has the kind `word`.
Token look_up_word(std::string_view word);

}  // namespace hanoi
