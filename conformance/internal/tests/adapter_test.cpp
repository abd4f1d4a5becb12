// The adapter answers every line, whatever it holds, and goes on.
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "catch.hpp"
#include "protocol.hpp"

namespace {

using nlohmann::json;

std::string request(const std::string& operation, const std::string& in) {
    return R"({"protocol":1,"id":"case","steps":[{"op":")" + operation + R"(","in":)" + in + "}]}";
}

const std::string good_request = request("clock.millis", R"({"seconds":2})");
const json good_reply = json::parse(R"({"id":"case","results":[{"ms":2000}]})");

std::vector<json> served(const std::string& input) {
    std::istringstream requests(input);
    std::stringstream output;
    adapter::serve(requests, output);
    std::vector<json> replies;
    for (std::string line; std::getline(output, line);) replies.push_back(json::parse(line));
    return replies;
}

/// The reply to a line, having checked that the next line is still answered.
json reply_to(const std::string& line) {
    const std::vector<json> replies = served(line + "\n" + good_request + "\n");
    REQUIRE(replies.size() == 2);
    CHECK(replies[1].dump() == good_reply.dump());
    return replies[0];
}

bool refuses(const json& reply, const std::string& reason) {
    return reply.value("error", "") == "invalid" && reply.value("message", "").find(reason) != std::string::npos;
}

/// A good request, with arrays in a field that is never read.
std::string nested(std::size_t depth) {
    return R"({"x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "," + good_request.substr(1);
}

}  // namespace

TEST_CASE("a line that is no request gets an error that names the fault") {
    const std::pair<std::string, const char*> lines[] = {
        {"hello", "not JSON"},
        {"\xFF\xFE{}", "not JSON"},
        {"{\"id\":\"\xC3\"}", "not JSON"},
        {R"({"id":"\ud800"})", "not JSON"},
        {R"({"id":1e999})", "not JSON"},
        {good_request + good_request, "not JSON"},
        {good_request + '\0' + "more", "zero byte"},
        {"[]", "request must be an object"},
        {"null", "request.id"},
        {R"({"id":7})", "request.id"},
        {R"({"id":"a","protocol":2,"steps":[]})", "request.protocol"},
        {R"({"id":"a","protocol":1,"steps":{}})", "request.steps"},
        {R"({"id":"a","protocol":1,"steps":[3]})", "request.steps[0]"},
        {R"({"id":"a","protocol":1,"steps":[{}]})", "request.steps[0].op"}};
    for (const auto& [line, reason] : lines) {
        const json reply = reply_to(line);
        INFO(reply.dump());
        CHECK(refuses(reply, reason));
    }
    for (std::size_t size = 1; size < good_request.size(); ++size)
        CHECK(refuses(reply_to(good_request.substr(0, size)), "not JSON"));
    CHECK(reply_to(R"({"id":"a\"\n"})").value("id", "") == "a\"\n");
    CHECK(reply_to(request("no.such", "{}")).value("unsupported", "") == "no.such");
}

TEST_CASE("a malformed step gets an error that names the field") {
    const char* const steps[][3] = {{"clock.millis", "{}", "in.seconds"},
                                    {"clock.millis", "[]", "in must be an object"},
                                    {"clock.widen", R"({"ticks":4294967296})", "in.ticks"},
                                    {"clock.widen", R"({"ticks":1.5})", "in.ticks"},
                                    {"limiter.admit", R"({"sender":-1,"now":0})", "in.sender"},
                                    {"limiter.admit", R"({"sender":1,"now":1e300})", "in.now"},
                                    {"ping.decode", R"({"bytes":"abc"})", "in.bytes"},
                                    {"ping.decode", R"({"bytes":"-1"})", "in.bytes"},
                                    {"client.space", R"({"repeat":0})", "in.repeat"},
                                    {"client.move", R"({"pixel":[1,2,3]})", "in.pixel"},
                                    {"radar.glyph", R"({"name":"star"})", "in.name"},
                                    {"axes.convert", R"({"axes":"up","point":[1,2,3]})", "in.axes"}};
    for (const auto& [operation, in, field] : steps) {
        const json result = reply_to(request(operation, in)).at("results").at(0);
        INFO(operation << " " << in << " gave " << result.dump());
        CHECK(refuses(result, field));
        CHECK(result.value("malformed", false));
    }
}

TEST_CASE("a huge key is cut short in a field's name") {
    const std::string in = R"({"players":[],"strings":{")" + std::string(10000, 'k') + R"(":{"a":1}}})";
    const json result = reply_to(request("server.setup", in)).at("results").at(0);
    CHECK(refuses(result, "kkk....a must be a string"));
    CHECK(result.dump().size() < 300);
}

TEST_CASE("a line may be 1 MiB long, without its mark and its end") {
    const std::string longest = good_request + std::string(adapter::longest_line - good_request.size(), ' ');
    CHECK(reply_to("\xEF\xBB\xBF" + longest + "\r").dump() == good_reply.dump());
    CHECK(refuses(reply_to(longest + " "), "1 MiB"));
    CHECK(refuses(reply_to("\xEF\xBB\xBF" + std::string(adapter::longest_line + 100, ' ') + good_request), "1 MiB"));
}

TEST_CASE("a line may nest 64 deep, and brackets in text do not count") {
    CHECK(reply_to(nested(64)).dump() == good_reply.dump());
    CHECK(refuses(reply_to(nested(65)), "deeper than 64"));
    CHECK(refuses(reply_to(std::string(500000, '[')), "deeper than 64"));
    CHECK(reply_to(R"({"x":"\")" + std::string(99, '[') + R"(",)" + good_request.substr(1)).dump() ==
          good_reply.dump());
    CHECK(refuses(reply_to(R"({"y":"\\",)" + nested(65).substr(1)), "deeper than 64"));
}

TEST_CASE("a byte-order mark, CRLF, blank lines and a missing last line end change nothing") {
    CHECK(json(served("\xEF\xBB\xBF" + good_request + "\r\n\r\n \t\n" + good_request)).dump() ==
          json{good_reply, good_reply}.dump());
    CHECK(served("\xEF\xBB\xBF\r\n").empty());
    CHECK(served("").empty());
}
