// Any text gives a refusal or a session that can be shown, and whose own link reads back as itself.
#include "app/captions.hpp"
#include "app/link.hpp"
#include "support/fuzzing.hpp"

using namespace hanoi;
using test::expect;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  app::Model model;
  update(model, app::OpenLink{std::string(test::FuzzInput(data, size).text())});
  if (model.message.is_error) {
    test::expect_showable(model.message.text);
    return 0;
  }
  expect(caption(model, 20).starts_with("Move "), "an opened link has a caption");
  const std::string link = write_link(model.session, app::LinkScope::everything);
  const auto again = app::read_link(link);
  expect(again && write_link(*again, app::LinkScope::everything) == link, "a link reads back");
  return 0;
}
