# One program from every source in native/. It also runs the command line as a process.
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_executable(hanoi_bench ${sources})
hanoi_configure(hanoi_bench)
target_link_libraries(hanoi_bench PRIVATE hanoi_cli hanoi_ui benchmark::benchmark)

add_executable(write_bytes write_bytes.cpp)
hanoi_configure(write_bytes)

add_dependencies(hanoi_bench hanoi write_bytes)
target_compile_definitions(hanoi_bench PRIVATE
  HANOI_PROGRAM="$<TARGET_FILE:hanoi>"
  HANOI_WRITE_BYTES="$<TARGET_FILE:write_bytes>"
  HANOI_BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
