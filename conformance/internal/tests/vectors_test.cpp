// Sends every vector through the adapter's operations in process, so that the coverage run sees them.
// The values are compared in one place only: by run.py, in the test reference-conforms.
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "catch.hpp"
#include "protocol.hpp"

namespace {

using nlohmann::json;

void check_case(const json& vector) {
    const json& steps = vector["steps"];
    json request = {{"protocol", 1}, {"id", vector["id"]}, {"steps", steps}};
    for (json& step : request["steps"]) step.erase("out");
    const std::string line = adapter::answer(request.dump());
    INFO(vector["id"] << ": " << vector["note"]);
    CHECK(adapter::answer(request.dump()) == line);

    const json reply = json::parse(line);
    REQUIRE(reply.contains("results"));
    REQUIRE(reply["results"].size() == steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const json& result = reply["results"][i];
        INFO("step " << i + 1 << ": " << steps[i].dump() << "\ngot " << result.dump());
        CHECK_FALSE(result.contains("malformed"));
        CHECK(result.value("error", "") == steps[i]["out"].value("error", ""));
    }
}

}  // namespace

TEST_CASE("every vector is understood, refused only where it should be, and answered the same twice") {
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
