#include "core/listing/move_writer.hpp"

#include <algorithm>
#include <cstring>

#include "core/number/format.hpp"

namespace hanoi {
namespace {

constexpr unsigned pegs_stride = 32;
constexpr std::size_t thousands_room = 16;
// No row that render() writes is longer than this, or touches more bytes.
constexpr std::size_t row_room = 64;

// "000" to "999", padded to four bytes so that each is one load.
const std::array<std::array<char, 4>, 1000>& three_digits() {
  static const auto table = [] {
    std::array<std::array<char, 4>, 1000> digits{};
    for (std::size_t i = 0; i < digits.size(); ++i) {
      digits[i] = {"0123456789"[i / 100], "0123456789"[i / 10 % 10], "0123456789"[i % 10]};
    }
    return digits;
  }();
  return table;
}

}  // namespace

MoveWriter::MoveWriter(MoveFormat format, const BigInt& first, Flush flush)
    : format_(format),
      flush_(std::move(flush)),
      buffer_(buffer_size),
      pegs_pieces_(most_pegs * pegs_stride) {
  for (Peg from = 0; from < most_pegs; ++from) {
    for (Peg to = 0; to < most_pegs; ++to) {
      pegs_pieces_[from * pegs_stride + to] = pegs_piece(format, from, to);
    }
  }
  if (format == MoveFormat::csv) {
    if (first >= 1000) thousands_ = decimal(first / 1000);
    units_ = static_cast<unsigned>(first % 1000);
  }
  append(list_opening(format));
}

bool MoveWriter::write(const Move& move) {
  if (format_ == MoveFormat::csv) {
    append(thousands_);
    const std::size_t shown = !thousands_.empty() || units_ > 99 ? 3 : units_ > 9 ? 2 : 1;
    append({three_digits()[units_].data() + 3 - shown, shown});
    if (++units_ == 1000) carry_thousand();
  }
  if (format_ != MoveFormat::pairs) append(disk_piece(format_, move.disk).view());
  return write_rows(pegs_pieces_[move.from * pegs_stride + move.to].view(), 1);
}

bool MoveWriter::write(const Pattern& pattern, std::size_t count, int offset,
                       const PegNames& names) {
  if (offset != disk_offset_) disk_pieces_.clear();
  disk_offset_ = offset;
  while (format_ != MoveFormat::pairs && std::ssize(disk_pieces_) < pattern.disks) {
    disk_pieces_.push_back(disk_piece(format_, offset + static_cast<int>(disk_pieces_.size()) + 1));
  }

  const bool numbered = format_ == MoveFormat::csv;
  for (auto left = std::span(pattern.moves).first(count); !left.empty() && !failed_;) {
    if (numbered && (thousands_.empty() || thousands_.size() > thousands_room)) {
      write({offset + left[0].disk + 1, names[left[0].from], names[left[0].to]});
      left = left.subspan(1);
      continue;
    }
    if (buffer_size - used_ < 64 * row_room) flush();
    std::size_t rows = std::min(left.size(), (buffer_size - used_) / row_room);
    if (numbered) rows = std::min<std::size_t>(rows, 1000 - units_);
    switch (format_) {
      case MoveFormat::pairs: render<0, false>(left.first(rows), names); break;
      case MoveFormat::sentences: render<32, false>(left.first(rows), names); break;
      case MoveFormat::csv: render<16, true>(left.first(rows), names); break;
      default: render<16, false>(left.first(rows), names);
    }
    left = left.subspan(rows);
  }
  return !failed_;
}

// Every copy has a fixed size and so is a single store; the next piece overwrites the excess.
// Members are read into locals first, because a store through char* might change any of them.
template <std::size_t DiskBytes, bool Numbered>
void MoveWriter::render(std::span<const PatternMove> moves, const PegNames& names) {
  std::array<char, thousands_room> thousands{};
  const std::size_t thousands_size = thousands_.copy(thousands.data(), thousands.size());
  const auto* units = three_digits().data() + units_;
  const DiskPiece* const disk_pieces = disk_pieces_.data();
  const PegsPiece* const pegs_pieces = pegs_pieces_.data();
  char* at = buffer_.data() + used_;
  for (const PatternMove& move : moves) {
    const PegsPiece& pegs = pegs_pieces[names[move.from] * pegs_stride + names[move.to]];
    if constexpr (Numbered) {
      std::memcpy(at, thousands.data(), thousands.size());
      std::memcpy(at + thousands_size, units++, 4);
      at += thousands_size + 3;
    }
    if constexpr (DiskBytes == 0) {
      std::memcpy(at, &pegs, 4);
      at += 4;
    } else {
      const DiskPiece& disk = disk_pieces[move.disk];
      const std::size_t disk_size = disk.size;
      const std::size_t pegs_size = pegs.size;
      std::memcpy(at, &disk, DiskBytes);
      std::memcpy(at + disk_size, &pegs, sizeof pegs);
      at += disk_size + pegs_size;
    }
  }
  used_ = static_cast<std::size_t>(at - buffer_.data());
  moves_ += moves.size();
  if constexpr (Numbered) {
    units_ += static_cast<unsigned>(moves.size());
    if (units_ == 1000) carry_thousand();
  }
}

bool MoveWriter::write_rows(std::string_view rows, std::uint64_t moves) {
  append(rows);
  moves_ += moves;
  return !failed_;
}

bool MoveWriter::finish() {
  if (format_ == MoveFormat::json && moves_ > 0 && !failed_) --used_;
  append(list_closing(format_));
  flush();
  return !failed_;
}

// Fills the buffer to the brim, because whole pages pass through a pipe fastest.
void MoveWriter::append(std::string_view text) {
  while (!text.empty()) {
    if (used_ == buffer_size) flush();
    const std::size_t taken = text.copy(buffer_.data() + used_, buffer_size - used_);
    used_ += taken;
    text.remove_prefix(taken);
  }
}

void MoveWriter::flush() {
  failed_ = failed_ || !flush_({buffer_.data(), used_}, moves_);
  used_ = 0;
}

void MoveWriter::carry_thousand() {
  units_ = 0;
  for (std::size_t digit = thousands_.size(); digit-- > 0;) {
    if (thousands_[digit]++ != '9') return;
    thousands_[digit] = '0';
  }
  thousands_.insert(thousands_.begin(), '1');
}

std::string format_moves(MoveFormat format, std::span<const Move> moves, const BigInt& first) {
  std::string list;
  MoveWriter writer(format, first, [&](std::string_view text, std::uint64_t) {
    list += text;
    return true;
  });
  for (const Move& move : moves) writer.write(move);
  writer.finish();
  return list;
}

}  // namespace hanoi
