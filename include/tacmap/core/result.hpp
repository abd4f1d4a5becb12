// A value, or the reason why there is none.
#pragma once

#include <optional>

#include "assert.hpp"
#include "error.hpp"

namespace tacmap {

/// True when it holds a T. Reading the side that it does not hold is a caller's bug.
template <class T>
class [[nodiscard]] Result {
public:
    constexpr Result(const T& value) : value_(value) {}
    constexpr Result(Error error) : error_(error) {}

    constexpr explicit operator bool() const { return value_.has_value(); }

    constexpr const T& operator*() const& {
        TACMAP_DETAIL_ASSERT(value_.has_value());
        return *value_;
    }
    constexpr T& operator*() & {
        TACMAP_DETAIL_ASSERT(value_.has_value());
        return *value_;
    }
    /// A temporary gives a copy, so `for (Pixel p : *call())` does not dangle.
    constexpr T operator*() && { return **this; }
    constexpr const T* operator->() const { return &**this; }
    constexpr T* operator->() { return &**this; }

    constexpr T value_or(const T& fallback) const { return value_ ? *value_ : fallback; }

    constexpr Error error() const {
        TACMAP_DETAIL_ASSERT(!value_.has_value());
        return error_;
    }

private:
    std::optional<T> value_;
    Error error_{};
};

/// True when the call was accepted.
template <>
class [[nodiscard]] Result<void> {
public:
    constexpr Result() = default;
    constexpr Result(Error error) : refused_(true), error_(error) {}

    constexpr explicit operator bool() const { return !refused_; }

    constexpr Error error() const {
        TACMAP_DETAIL_ASSERT(refused_);
        return error_;
    }

private:
    bool refused_ = false;
    Error error_{};
};

}  // namespace tacmap
