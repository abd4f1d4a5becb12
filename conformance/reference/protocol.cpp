#include "protocol.hpp"

#include <istream>
#include <ostream>

#include "session.hpp"

namespace adapter {

Operations& operations() {
    static Operations table;
    return table;
}

namespace {

/// A scan ahead of the parser, which with a callback to count depth takes quadratic time on a long array.
void check_limits(std::string_view line) {
    if (line.size() > longest_line) throw Malformed("the line is longer than 1 MiB");
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char byte = line[i];
        if (byte == '\0') throw Malformed("the line holds a zero byte");  // The parser would ignore what follows it.
        if (byte == '"') in_string = !in_string;
        if (in_string && byte == '\\') ++i;
        if (!in_string && (byte == ']' || byte == '}')) --depth;
        if (!in_string && (byte == '[' || byte == '{') && ++depth > deepest_nesting) {
            throw Malformed("the line nests deeper than 64");
        }
    }
}

Json run_step(Operation operation, Session& session, const In& in) {
    try {
        return operation(session, in);
    } catch (const Refusal& refused) {
        return object(refusal(refused.error));
    } catch (const Malformed& fault) {
        return object({{"error", ErrorKind::invalid}, {"message", fault.what()}, {"malformed", true}});
    }
}

Json run_request(const In& request, const std::string& id) {
    if (request["protocol"].real() != 1) request["protocol"].reject("1");
    Session session;
    std::vector<Json> results;
    for (const In& step : request["steps"].items()) {
        const auto operation = operations().find(step["op"].text());
        if (operation == operations().end()) return object({{"id", json_text(id)}, {"unsupported", step["op"].text()}});
        results.push_back(run_step(operation->second, session, step["in"]));
    }
    return object({{"id", json_text(id)}, {"results", json_array(results)}});
}

/// Keeps enough of a line to tell that it is too long, and skips the rest. False at the end of the input.
bool read_line(std::streambuf& input, std::string& line) {
    using Traits = std::streambuf::traits_type;
    line.clear();
    auto next = input.sbumpc();
    if (next == Traits::eof()) return false;
    for (; next != Traits::eof() && next != '\n'; next = input.sbumpc()) {
        if (line.size() < longest_line + 8) line.push_back(Traits::to_char_type(next));
    }
    if (!line.empty() && line.back() == '\r') line.pop_back();
    if (line.rfind("\xEF\xBB\xBF", 0) == 0) line.erase(0, 3);
    return true;
}

}  // namespace

std::string answer(std::string_view line) {
    std::optional<std::string> id;
    try {
        check_limits(line);
        const auto document = parse_json(line);
        Borrowed borrowed;
        const In request(document.get(), "request", borrowed);
        id = request["id"].text();
        return run_request(request, *id).text;
    } catch (const Malformed& fault) {
        const Out known_id = id ? Out(json_text(*id)) : Out(std::nullopt);
        return object({{"id", known_id}, {"error", ErrorKind::invalid}, {"message", fault.what()}}).text;
    }
}

void serve(std::istream& requests, std::ostream& replies) {
    for (std::string line; replies && read_line(*requests.rdbuf(), line);) {
        const bool blank = line.size() <= longest_line && line.find_first_not_of(" \t\r") == std::string::npos;
        if (!blank) replies << answer(line) << '\n' << std::flush;
    }
}

}  // namespace adapter
