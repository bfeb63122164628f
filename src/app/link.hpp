// A session as the part of an address after its #. docs/links.md describes the format, which is
// released: a key keeps its name and meaning for good, and only a default may be left out.
#pragma once

#include "app/session.hpp"

namespace hanoi::app {

enum class LinkScope {
  // What the current view needs. A shared link must not carry a game or a list from another tab.
  view,
  everything,
};

std::string write_link(const Session& session, LinkScope scope);

// Takes a whole address, or its part from the #. With nothing after the #, it is the opening page.
Result<Session> read_link(std::string_view link);

// For the address bar, which leaves out whatever would make the link too long, and for the history
// entry behind it, which has room for all but a very long move list.
struct Address {
  std::string link;
  std::string everything;
};
Address address_of(const Session& session);

}  // namespace hanoi::app
