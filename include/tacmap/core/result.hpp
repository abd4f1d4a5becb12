// A value, or the reason why there is none.
#pragma once

#include <optional>
#include <type_traits>

#include "../detail/base/lifetime.hpp"
#include "../detail/base/maybe.hpp"
#include "assert.hpp"
#include "error.hpp"

namespace tacmap {

/// Holds a T, or the Error that says why there is none. It converts to true when it holds a T.
/// Reading the value of a refusal, or the error of a success, is a bug in the caller and trips TACMAP_ASSERT.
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
    /// A temporary Result gives a copy of its value, so `for (Pixel p : *call())` is safe.
    constexpr T operator*() && { return **this; }
    constexpr const T* operator->() const { return &**this; }
    constexpr T* operator->() { return &**this; }

    constexpr T value_or(const T& fallback) const { return value_.has_value() ? *value_ : fallback; }

    constexpr Error error() const {
        TACMAP_DETAIL_ASSERT(!value_.has_value());
        return error_;
    }

private:
    std::conditional_t<detail::is_plain<T>, detail::Maybe<T>, std::optional<T>> value_;
    Error error_{};
};

/// The result of a call that has no value to give. It converts to true when the call was accepted.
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
