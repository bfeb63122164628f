// Driving the model without a page.
#pragma once

#include "app/captions.hpp"
#include "app/link.hpp"
#include "app/model.hpp"
#include "support/catch.hpp"

namespace hanoi::test {

inline void finish_work(app::Model& model) {
  while (app::has_work(model.derived)) update(model, app::Tick{0});
}

inline void open(app::Model& model, std::string link) {
  update(model, app::OpenLink{std::move(link)});
  INFO(model.message.text);
  REQUIRE_FALSE(model.message.is_error);
  finish_work(model);
}

inline app::Model opened(std::string link) {
  app::Model model;
  open(model, std::move(link));
  return model;
}

inline void repeat(app::Model& model, app::Command command, int times) {
  for (int i = 0; i < times; ++i) update(model, command);
}

inline std::string link_of(const app::Model& model) {
  return write_link(model.session, app::LinkScope::view);
}

}  // namespace hanoi::test
