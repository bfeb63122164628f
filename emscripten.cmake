# Every flag that is particular to the web build. CMakeLists.txt includes this under emcmake.

set(HANOI_CLI OFF)

add_link_options(
  -sSTACK_SIZE=1MB
  -sALLOW_MEMORY_GROWTH
  -sMAXIMUM_MEMORY=1GB
  -Wno-version-check)

# Exceptions cannot be caught in this build, so a failed REQUIRE ends the run.
add_compile_definitions(CATCH_CONFIG_DISABLE_EXCEPTIONS)
