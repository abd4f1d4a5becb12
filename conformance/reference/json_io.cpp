#include "json_io.hpp"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <nlohmann/json.hpp>

namespace adapter {

std::shared_ptr<const nlohmann::json> parse_json(std::string_view text) {
    try {
        return std::make_shared<const nlohmann::json>(nlohmann::json::parse(text));
    } catch (const nlohmann::json::exception& error) {
        throw Malformed("the line is not JSON: " + std::string(error.what()).substr(0, 200));
    }
}

bool In::absent() const { return value_ == nullptr || value_->is_null(); }
bool In::is_text() const { return !absent() && value_->is_string(); }

void In::reject(const std::string& wanted) const { throw Malformed(path_ + " must be " + wanted); }

In In::operator[](std::string_view key) const {
    const std::string name(key);
    // Everything below a member copies its path, so a huge key must not be part of that.
    const std::string path = path_ + "." + (name.size() > 64 ? name.substr(0, 64) + "..." : name);
    if (absent()) return {nullptr, path, *borrowed_};
    if (!value_->is_object()) reject("an object");
    const auto member = value_->find(name);
    return {member == value_->end() ? nullptr : &*member, path, *borrowed_};
}

std::vector<In> In::items() const {
    if (absent() || !value_->is_array()) reject("an array");
    std::vector<In> all;
    for (const auto& item : *value_)
        all.emplace_back(&item, path_ + "[" + std::to_string(all.size()) + "]", *borrowed_);
    return all;
}

std::vector<In> In::items(std::size_t count) const {
    std::vector<In> all = items();
    if (all.size() != count) reject("an array of " + std::to_string(count));
    return all;
}

std::vector<std::string> In::keys() const {
    std::vector<std::string> all;
    if (absent()) return all;
    if (!value_->is_object()) reject("an object");
    for (const auto& member : value_->items()) all.push_back(member.key());
    return all;
}

bool In::boolean() const {
    if (absent() || !value_->is_boolean()) reject("true or false");
    return value_->get<bool>();
}

float In::real() const {
    using Limits = std::numeric_limits<float>;
    if (!absent() && value_->is_number()) return static_cast<float>(value_->get<double>());
    if (is_text() && text() == "nan") return Limits::quiet_NaN();
    if (is_text() && text() == "inf") return Limits::infinity();
    if (is_text() && text() == "-inf") return -Limits::infinity();
    reject(R"(a number, "nan", "inf" or "-inf")");
}

std::int64_t In::whole(std::int64_t low, std::int64_t high) const {
    if (!absent() && value_->is_number()) {
        const auto number = value_->get<double>();
        if (number == std::floor(number) && number >= static_cast<double>(low) && number <= static_cast<double>(high)) {
            return static_cast<std::int64_t>(number);
        }
    }
    reject("a whole number from " + std::to_string(low) + " to " + std::to_string(high));
}

std::uint64_t In::id() const {
    if (!absent() && value_->is_number_unsigned()) return value_->get<std::uint64_t>();
    return static_cast<std::uint64_t>(whole(0, std::int64_t{1} << 53));
}

std::string_view In::text() const {
    if (!is_text()) reject("a string");
    return value_->get_ref<const std::string&>();
}

Json json_text(std::string_view text) {
    return {nlohmann::json(std::string(text)).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

Json json_real(float value) {
    if (std::isnan(value)) return json_text("nan");
    if (std::isinf(value)) return json_text(value > 0 ? "inf" : "-inf");
    // The fewest digits that a reader gets the same float from, by way of a double.
    char digits[32] = {};
    for (int precision = 6; precision <= 9; ++precision) {
        static_cast<void>(std::snprintf(digits, sizeof digits, "%.*g", precision, static_cast<double>(value)));
        if (static_cast<float>(std::strtod(digits, nullptr)) == value) break;
    }
    const std::string text = digits;
    return {text.find_first_of(".e") == std::string::npos ? text + ".0" : text};
}

Json json_array(const std::vector<Json>& items) {
    std::string text;
    for (const Json& item : items) text.append(text.empty() ? "" : ",").append(item.text);
    return {"[" + text + "]"};
}

Json json_object(const std::vector<std::pair<std::string_view, Json>>& members) {
    std::string text;
    for (const auto& [key, value] : members) {
        text.append(text.empty() ? "\"" : ",\"").append(key).append("\":").append(value.text);
    }
    return {"{" + text + "}"};
}

}  // namespace adapter
