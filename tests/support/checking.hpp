// Short views of a check, by default of two disks going from A to C.
#pragma once

#include "core/checking/checker.hpp"
#include "core/text/text.hpp"
#include "support/catch.hpp"

namespace hanoi::test {

inline CheckReport report_of(std::string_view text, const CheckOptions& options = {{2}}) {
  const auto report = check_text(text, options);
  INFO(text);
  REQUIRE(report);
  return *report;
}

// The verdict and the number of moves, "optimal 3", or else the refusal.
inline std::string outcome(std::string_view text, const CheckOptions& options = {{2}}) {
  const auto report = check_text(text, options);
  if (!report) return report.refusal().reason;
  return concat(verdict_name(report->verdict), ' ', report->moves);
}

inline std::string assumed(std::string_view text, const CheckOptions& options = {{2}}) {
  std::string all;
  for (const std::string& sentence : report_of(text, options).assumed) all += sentence + ' ';
  return all;
}

}  // namespace hanoi::test
