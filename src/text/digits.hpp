// Decimal digits eight at a time. A loop over single digits mispredicts the end of every number
// whose length varies, and that would be most of the time of reading a large input.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace whywrong {

struct LeadingDigits {
  std::uint64_t value = 0;
  std::size_t count = 0;
};

/// The digits with which eight readable `bytes` begin. The first must be one.
inline LeadingDigits leading_digits(const char* bytes) {
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  if constexpr (std::endian::native == std::endian::big) word = __builtin_bswap64(word);

  // Now a digit is a byte below 10: one with no high bits, even after 6 is added.
  word ^= each_byte * '0';
  const std::uint64_t others = (word | (word + each_byte * 6)) & (each_byte * 0xF0);
  const auto count = static_cast<std::size_t>(std::countr_zero(others)) / 8;

  // Pad with leading zeros, then join neighbours: digits into pairs, fours and all eight.
  word <<= 8 * (8 - count);
  word = (word * 10 + (word >> 8U)) & 0x00FF'00FF'00FF'00FFU;
  word = (word * 100 + (word >> 16U)) & 0x0000'FFFF'0000'FFFFU;
  word = (word * 10'000 + (word >> 32U)) & 0xFFFF'FFFFU;
  return {word, count};
}

}  // namespace whywrong
