# Cuts listings out of sources that are also compiled, so that what is shown cannot drift from what
# runs. An edit to one of the sources makes the next build cut them again.

# Writes a header with a constant hanoi::embedded::NAME for each stretch between "// listing NAME"
# and "// end of listing", less its first two columns and any line that ends in "// unlisted".
function(hanoi_embed_listings header)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(constants "")
  foreach(source IN LISTS ARGN)
    file(READ ${source} rest)
    while(rest MATCHES "// listing ([a-z_]+)(\n.*)")
      set(name ${CMAKE_MATCH_1})
      set(rest "${CMAKE_MATCH_2}")
      string(FIND "${rest}" "// end of listing" end)
      if(end EQUAL -1)
        message(FATAL_ERROR "The listing ${name} in ${source} has no end.")
      endif()
      string(SUBSTRING "${rest}" 0 ${end} text)
      string(REGEX REPLACE "\n[^\n]*// unlisted" "" text "${text}")
      string(REPLACE "\n  " "\n" text "${text}")
      string(STRIP "${text}" text)
      string(APPEND constants "constexpr std::string_view ${name} = R\"code(${text})code\";\n")
    endwhile()
  endforeach()
  file(CONFIGURE OUTPUT ${header} @ONLY CONTENT [[
// Made by cmake/embed_listings.cmake.
#pragma once
#include <string_view>
namespace hanoi::embedded {
@constants@}
]])
endfunction()
