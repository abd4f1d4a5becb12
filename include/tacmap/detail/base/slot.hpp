// An optional for trivially copyable values. Each std::optional is slow to compile, and there are dozens of Results.
#pragma once

#include "unions.hpp"

namespace tacmap::detail {

TACMAP_DETAIL_BEGIN_UNION

template <class T>
class Slot {
public:
    constexpr Slot() : none_() {}
    constexpr explicit Slot(const T& value) : value_(value), full_(true) {}

    constexpr bool has_value() const { return full_; }
    constexpr const T& operator*() const { return value_; }
    constexpr T& operator*() { return value_; }

private:
    union {
        char none_;
        T value_;
    };
    bool full_ = false;
};

TACMAP_DETAIL_END_UNION

}  // namespace tacmap::detail
