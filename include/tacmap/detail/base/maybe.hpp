// The optional of private code. Each new type in a std::optional sets off about a hundred template instantiations, in
// every file that includes tacmap. So std::optional is kept for the types that the public interface puts in one.
#pragma once

#include <optional>

#include "unions.hpp"

namespace tacmap::detail {

TACMAP_DETAIL_BEGIN_UNION

/// A trivially copyable T, or none. Its members do what those of std::optional do.
template <class T>
class Maybe {
public:
    constexpr Maybe() : none_() {}
    constexpr Maybe(std::nullopt_t /*none*/) : none_() {}
    constexpr Maybe(const T& value) : value_(value), full_(true) {}

    constexpr explicit operator bool() const { return full_; }
    constexpr bool has_value() const { return full_; }
    constexpr const T& operator*() const { return value_; }
    constexpr T& operator*() { return value_; }
    constexpr const T* operator->() const { return &value_; }
    constexpr T* operator->() { return &value_; }
    constexpr T value_or(const T& fallback) const { return full_ ? value_ : fallback; }

    constexpr void reset() { full_ = false; }

private:
    union {
        char none_;
        T value_;
    };
    bool full_ = false;
};

TACMAP_DETAIL_END_UNION

}  // namespace tacmap::detail
