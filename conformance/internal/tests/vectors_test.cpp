// Runs every vector through the adapter's operations, in process.
#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "catch.hpp"
#include "protocol.hpp"

namespace {

using nlohmann::json;

bool matches(const json& want, const json& got, double tolerance);

bool same_polygon(const json& want, json got, double tolerance) {
    if (!got.is_array() || got.empty()) return want == got;
    for (int direction = 0; direction < 2; ++direction) {
        for (std::size_t turn = 0; turn < got.size(); ++turn) {
            if (matches(want, got, tolerance)) return true;
            std::rotate(got.begin(), got.begin() + 1, got.end());
        }
        std::reverse(got.begin(), got.end());
    }
    return false;
}

bool same_members(const json& want, const json& got, double tolerance) {
    if (!got.is_object() || got.contains("malformed") || (got.contains("error") && !want.contains("error")))
        return false;
    const auto members = want.items();
    return std::all_of(members.begin(), members.end(), [&](const auto& member) {
        if (!got.contains(member.key())) return false;
        if (member.key() == "polygon") return same_polygon(member.value(), got[member.key()], tolerance);
        return matches(member.value(), got[member.key()], tolerance);
    });
}

bool matches(const json& want, const json& got, double tolerance) {
    if (want.is_object()) return same_members(want, got, tolerance);
    if (want.is_array()) {
        const auto same = [&](const json& a, const json& b) { return matches(a, b, tolerance); };
        return got.is_array() && std::equal(want.begin(), want.end(), got.begin(), got.end(), same);
    }
    if (want.is_number_float() && got.is_number()) {
        const auto narrowed = [](const json& real) { return static_cast<double>(real.get<float>()); };
        return std::abs(narrowed(want) - narrowed(got)) <= tolerance;
    }
    return want == got;
}

void check_case(const json& vector) {
    const json& steps = vector["steps"];
    json request = {{"protocol", 1}, {"id", vector["id"]}, {"steps", steps}};
    for (json& step : request["steps"]) step.erase("out");
    const json reply = json::parse(adapter::answer(request.dump()));
    INFO(vector["id"] << ": " << vector["note"]);
    REQUIRE(reply.contains("results"));
    REQUIRE(reply["results"].size() == steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        INFO("step " << i + 1 << ": " << steps[i].dump() << "\ngot " << reply["results"][i].dump());
        CHECK(matches(steps[i]["out"], reply["results"][i], steps[i].value("tolerance", 0.0)));
    }
}

}  // namespace

TEST_CASE("every vector passes") {
    const std::filesystem::directory_iterator folder(std::filesystem::u8path(TACMAP_VECTORS_DIR));
    const std::set<std::filesystem::path> files(begin(folder), end(folder));
    std::size_t cases = 0;
    for (const auto& file : files) {
        if (file.extension() != ".json") continue;
        const json document = json::parse(std::ifstream(file));
        for (const json& vector : document["cases"]) check_case(vector);
        cases += document["cases"].size();
    }
    CHECK(cases > 0);
}

TEST_CASE("the vector matcher tells results apart") {
    const auto agree = [](const char* want, const char* got, double tolerance = 0) {
        return matches(json::parse(want), json::parse(got), tolerance);
    };
    CHECK(agree(R"({"a": [0.1]})", R"({"a": [0.10000000149], "b": 2})"));
    CHECK(agree(R"({"polygon": [[0], [1], [2], [3]]})", R"({"polygon": [[1], [0], [3], [2]]})"));
    CHECK_FALSE(agree(R"({"polygon": [[0], [1], [2], [3]]})", R"({"polygon": [[1], [0], [2], [3]]})"));
    CHECK_FALSE(agree(R"({"a": 1.0})", R"({"a": 1.2})", 0.1));
    CHECK_FALSE(agree(R"({"a": null})", "{}"));
    CHECK_FALSE(agree(R"({"a": [1]})", R"({"a": [1, 2]})"));
    CHECK_FALSE(agree("{}", R"({"error": "full"})"));
}
