// The adapter protocol of PROTOCOL.md: a request in, a reply out.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

namespace adapter {

inline constexpr std::size_t longest_line = std::size_t{1} << 20U;
inline constexpr int deepest_nesting = 64;

/// The reply to one line, without a line end. Whatever the line holds, there is one.
std::string answer(std::string_view line);

/// Answers every line that is not blank, flushing each reply, until the input ends.
void serve(std::istream& requests, std::ostream& replies);

}  // namespace adapter
