// The host's names in docs/guide/pings.md. They are compiled, never linked.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <tacmap/minimap.hpp>

extern tacmap::Minimap<> minimap;
extern tacmap::Millis now;
extern const char* bytes;
extern std::size_t size;
extern std::string_view model_name;

void log(const char* message);
void skip(std::size_t count);
std::optional<tacmap::ImageId> load_model(std::string_view name);
