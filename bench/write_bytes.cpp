// write_bytes COUNT: the least that a program can do to send that many bytes down a pipe.
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  // What a pipe holds. Larger writes were no faster.
  const std::vector<char> buffer(std::size_t{64} * 1024, 'A');
  for (std::size_t left = std::strtoull(argv[1], nullptr, 10); left > 0;) {
    const ssize_t written = write(STDOUT_FILENO, buffer.data(), std::min(left, buffer.size()));
    if (written < 0) return 1;
    left -= static_cast<std::size_t>(written);
  }
  return 0;
}
