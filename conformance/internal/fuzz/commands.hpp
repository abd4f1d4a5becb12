// What every stream of draw commands promises its host (DRAW-1, DRAW-2).
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <optional>

#include "source.hpp"

namespace fuzz {

using detail::wide;

/// A view's frame in physical pixels, worked out afresh.
struct Shape {
    explicit Shape(const MapView& view)
        : half_width(wide(view.frame.width) * wide(view.ui_scale) / 2),
          half_height(wide(view.frame.height) * wide(view.ui_scale) / 2),
          x(wide(view.frame.x) * wide(view.ui_scale) + half_width),
          y(wide(view.frame.y) * wide(view.ui_scale) + half_height),
          round(view.shape == FrameShape::circle) {}

    double reach() const { return std::max(std::abs(x) + half_width, std::abs(y) + half_height); }

    Shape grown(double margin) const {
        Shape larger = *this;
        larger.half_width += margin;
        larger.half_height += margin;
        return larger;
    }

    /// Allows the slack of MAP-6, and a quarter more for rounding to float32.
    bool holds(double pixel_x, double pixel_y) const {
        const double slack = 1.25 * 0x1p-18 * reach();
        if (round) return std::hypot(pixel_x - x, pixel_y - y) <= std::min(half_width, half_height) + slack;
        return std::abs(pixel_x - x) <= half_width + slack && std::abs(pixel_y - y) <= half_height + slack;
    }

    double half_width, half_height, x, y;
    bool round;
};

/// Seen from any side, a convex polygon's outline goes across once and back once. Each corner may be off by a few
/// roundings of a coordinate as large as `reach`.
inline bool is_convex(Span<const Pixel> corners, double reach) {
    const std::size_t count = corners.size();
    for (std::size_t i = 0; i < count; ++i) {
        const double normal_x = wide(corners[i].y) - wide(corners[(i + 2) % count].y);
        const double normal_y = wide(corners[(i + 2) % count].x) - wide(corners[i].x);
        double last = wide(corners[count - 1].x) * normal_x + wide(corners[count - 1].y) * normal_y;
        double low = last;
        double high = last;
        double walked = 0;
        for (const Pixel corner : corners) {
            const double along = wide(corner.x) * normal_x + wide(corner.y) * normal_y;
            walked += std::abs(along - last);
            low = std::min(low, along);
            high = std::max(high, along);
            last = along;
        }
        const double rounding = std::max(reach * 0x1p-22, 0x1p-148) * std::hypot(normal_x, normal_y);
        if (walked > 2 * (high - low) + wide(count) * rounding) return false;
    }
    return true;
}

/// A sink for one draw. The radar panel clips nothing, and so has no shape.
class CommandChecker {
public:
    explicit CommandChecker(const std::optional<Shape>& shape = {}) : shape_(shape) {}

    void operator()(const DrawCommand& command) {
        const bool is_label = command.layer == Layer::grid && command.kind == DrawKind::text;
        const bool label_over_shapes = is_label && layer_ == Layer::shapes;
        EXPECT(depth_of(command.layer) >= depth_of(layer_) || label_over_shapes);
        EXPECT(command.layer != Layer::shapes || !labelled_);
        labelled_ = labelled_ || is_label;
        layer_ = command.layer;
        if (shape_ && layer_ <= Layer::pings) look_at_names(command);
        switch (command.kind) {
            case DrawKind::rect: return look_at(command.rect.area);
            case DrawKind::polyline: return look_at(command.polyline);
            case DrawKind::polygon: return look_at(command.polygon);
            case DrawKind::text: return look_at(command.text);
            case DrawKind::sprite: return look_at(command.sprite);
        }
    }

private:
    static bool is_size(float value) { return finite(value) && value >= 0; }

    static std::ptrdiff_t depth_of(Layer layer) {
        static constexpr Layer order[] = {Layer::terrain,  Layer::fog,      Layer::grid,    Layer::shapes,
                                          Layer::contacts, Layer::entries,  Layer::outline, Layer::border,
                                          Layer::pings,    Layer::callouts, Layer::compass, Layer::wheel};
        const Layer* const found = std::find(std::begin(order), std::end(order), layer);
        EXPECT(found != std::end(order));
        return found - order;
    }

    void look_at_names(const DrawCommand& command) const {
        EXPECT(command.id.has_value() == (layer_ == Layer::contacts || layer_ == Layer::entries));
        EXPECT((command.source.kind == SourceKind::entry) == (layer_ == Layer::entries));
        EXPECT((command.source.kind == SourceKind::ping) == (layer_ == Layer::pings));
    }

    void look_at(Pixel pixel) const {
        EXPECT(finite(pixel.x, pixel.y));
        EXPECT(!shape_ || layer_ == Layer::border || shape_->holds(wide(pixel.x), wide(pixel.y)));
    }

    void look_at(const Rect& area) const {
        EXPECT(finite(area.x, area.y) && is_size(area.width) && is_size(area.height));
        if (!shape_) return;
        EXPECT(area.width > 0 && area.height > 0);
        for (const double x : {wide(area.x), wide(area.x) + wide(area.width)}) {
            EXPECT(shape_->holds(x, wide(area.y)) && shape_->holds(x, wide(area.y) + wide(area.height)));
        }
    }

    void look_at(const PolylineCommand& line) const {
        EXPECT(line.points.size() >= (line.closed ? 3U : 2U) && finite(line.width) && line.width > 0);
        EXPECT(line.points.size() <= 256);
        for (const Pixel point : line.points) look_at(point);
    }

    void look_at(const PolygonCommand& polygon) const {
        EXPECT(polygon.points.size() >= 3 && polygon.uvs.size() == (polygon.image ? polygon.points.size() : 0));
        double reach = shape_ ? shape_->reach() : 0;
        for (const Pixel point : polygon.points) {
            look_at(point);
            reach = std::max({reach, std::abs(wide(point.x)), std::abs(wide(point.y))});
        }
        EXPECT(is_convex(polygon.points, reach));
        for (const TextureCoordinate uv : polygon.uvs) EXPECT(uv.u >= 0 && uv.u <= 1 && uv.v >= 0 && uv.v <= 1);
    }

    void look_at(const TextCommand& text) const {
        look_at(text.pixel);
        EXPECT(!text.text.empty() && is_size(text.size));
    }

    void look_at(const SpriteCommand& sprite) const {
        if (shape_ && !shape_->round) {  // It may be sliding off (DRAW-13).
            EXPECT(finite(sprite.center.x, sprite.center.y));
            EXPECT(shape_->grown(0.5001 * std::hypot(wide(sprite.width), wide(sprite.height)))
                       .holds(wide(sprite.center.x), wide(sprite.center.y)));
        } else {
            look_at(sprite.center);
        }
        EXPECT(is_size(sprite.width) && is_size(sprite.height));
        EXPECT(sprite.turn >= 0 && sprite.turn < 360 && sprite.elapsed_ms >= 0);
    }

    std::optional<Shape> shape_;
    bool labelled_ = false;
    Layer layer_ = Layer::terrain;
};

}  // namespace fuzz
