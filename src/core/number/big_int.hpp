// The one exact integer type, and the bit-level views of it that the formulas need.
// Unless it says otherwise, a function here takes a number that is not negative.
#pragma once

#ifdef __EMSCRIPTEN__
#include <boost/multiprecision/cpp_int.hpp>
#else
#include <boost/multiprecision/gmp.hpp>
#endif

#include <cstdint>
#include <string>

namespace hanoi {

#ifdef __EMSCRIPTEN__
using BigIntBackend = boost::multiprecision::cpp_int_backend<>;
#else
using BigIntBackend = boost::multiprecision::gmp_int;
#endif
// Expression templates are off because they dangle under `auto` and swell the page.
using BigInt = boost::multiprecision::number<BigIntBackend, boost::multiprecision::et_off>;

BigInt power_of_two(int exponent);
// 0 for zero.
int bit_length(const BigInt& number);
// The number must not be zero.
int trailing_zeros(const BigInt& number);
int mod3(const BigInt& number);
// Exactly `count` characters, '0' or '1', starting from the lowest bit.
std::string low_bits_first(const BigInt& number, int count);
// Accurate to a double's precision however long the two are. Either sign; 0 if `whole` is 0.
double ratio(const BigInt& part, const BigInt& whole);
// The nearest integer to number * factor, to about 40 bits of the factor. 0 <= factor < 2^20.
BigInt scaled(const BigInt& number, double factor);

}  // namespace hanoi
