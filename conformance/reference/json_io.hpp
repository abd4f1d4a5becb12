// JSON as the operations see it. Only json_io.cpp pays for compiling the parser.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace adapter {

/// A step's input is not what PROTOCOL.md asks for.
struct Malformed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws Malformed unless the text is JSON.
std::shared_ptr<const nlohmann::json> parse_json(std::string_view text);

/// What tacmap's values borrow from a request, beside its text.
using Borrowed = std::vector<std::shared_ptr<const void>>;

/// A value in a request, which outlives it. Reading it as what it is not throws Malformed, naming the field.
class In {
public:
    In(const nlohmann::json* value, std::string path, Borrowed& borrowed)
        : value_(value), path_(std::move(path)), borrowed_(&borrowed) {}

    /// Left out, or null.
    bool absent() const;
    bool is_text() const;

    /// A member. Those of an absent object are absent.
    In operator[](std::string_view key) const;
    std::vector<In> items() const;
    std::vector<In> items(std::size_t count) const;
    std::vector<std::string> keys() const;

    bool boolean() const;
    float real() const;
    std::int64_t whole(std::int64_t low, std::int64_t high) const;
    std::uint64_t id() const;
    std::string_view text() const;

    /// Keeps the items until the request ends, so that a span can point to them.
    template <class T>
    const std::vector<T>& keep(std::vector<T> items) const {
        const auto kept = std::make_shared<const std::vector<T>>(std::move(items));
        borrowed_->push_back(kept);
        return *kept;
    }

    [[noreturn]] void reject(const std::string& wanted) const;

private:
    const nlohmann::json* value_;
    std::string path_;
    Borrowed* borrowed_;
};

/// A value in a reply, already written out. The default one is the empty object.
struct Json {
    std::string text = "{}";
};

Json json_text(std::string_view text);
Json json_real(float value);
Json json_array(const std::vector<Json>& items);
Json json_object(const std::vector<std::pair<std::string_view, Json>>& members);

}  // namespace adapter
