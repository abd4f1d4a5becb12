// Collects draw commands for a reply.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "values.hpp"

namespace adapter {

/// A sink that keeps the commands of the layers that the step asks for.
class CommandList {
public:
    CommandList() = default;
    /// With `sources`, a command also says which entry or ping it shows.
    explicit CommandList(const In& layers, bool sources = false) : sources_(sources) { read(layers, layers_); }
    CommandList(std::nullopt_t /*every_layer*/, bool sources) : sources_(sources) {}

    void operator()(const DrawCommand& command) {
        if (layers_ && std::count(layers_->begin(), layers_->end(), command.layer) == 0) return;
        Members members{{"kind", command.kind}, {"layer", command.layer}, {"id", command.id}};
        for (const auto& member : fields_of(command)) members.push_back(member);
        if (sources_) members.emplace_back("source", source_of(command.source));
        if (sources_ && command.kind == DrawKind::sprite)
            members.emplace_back("lifetime_ms", command.sprite.lifetime_ms);
        commands_.push_back(object(members));
    }

    Json json() const { return json_array(commands_); }

private:
    static Out source_of(const DrawSource& source) {
        if (source.kind == SourceKind::none) return std::nullopt;
        return source;
    }

    static Json corners_of(const PolygonCommand& polygon) {
        if (!polygon.image) return array(polygon.points);
        std::vector<Json> corners;
        for (std::size_t i = 0; i < polygon.points.size(); ++i) {
            corners.push_back(Out::parts(polygon.points[i].x, polygon.points[i].y, polygon.uvs[i].u, polygon.uvs[i].v));
        }
        return json_array(corners);
    }

    static Members fields_of(const DrawCommand& command) {
        switch (command.kind) {
            case DrawKind::rect: return {{"rect", command.rect.area}, {"color", command.rect.color}};
            case DrawKind::polyline: {
                const PolylineCommand& line = command.polyline;
                return {{"closed", line.closed},
                        {"width", line.width},
                        {"color", line.color},
                        {line.closed ? "polygon" : "points", array(line.points)}};
            }
            case DrawKind::polygon: {
                const PolygonCommand& polygon = command.polygon;
                return {{"polygon", corners_of(polygon)}, {"color", polygon.color}, {"image", polygon.image}};
            }
            case DrawKind::text: {
                const TextCommand& text = command.text;
                return {{"text", text.text},
                        {"pixel", text.pixel},
                        {"anchor", Out::parts(text.anchor_x, text.anchor_y)},
                        {"size", text.size},
                        {"color", text.color}};
            }
            case DrawKind::sprite: {
                const SpriteCommand& sprite = command.sprite;
                return {{"image", sprite.image},
                        {"center", sprite.center},
                        {"size", Out::parts(sprite.width, sprite.height)},
                        {"turn", sprite.turn},
                        {"tint", sprite.tint},
                        {"elapsed_ms", sprite.elapsed_ms}};
            }
        }
        return {};
    }

    bool sources_ = false;
    std::optional<std::vector<Layer>> layers_;
    std::vector<Json> commands_;
};

}  // namespace adapter
