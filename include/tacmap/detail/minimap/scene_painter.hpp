// The order in which a scene is drawn, and in which its parts choose room for their texts. Each is written only here.
#pragma once

#include "../../minimap/scene.hpp"
#include "../base/on_use.hpp"
#include "../map/selection.hpp"

namespace tacmap::detail {

/// Draws one scene. It borrows the projection and the scene.
template <class = OnUse>
class BasicScenePainter {
public:
    BasicScenePainter(const MapProjection& projection, const MapScene& scene, Millis now)
        : projection_(projection), scene_(scene), marks_(under_fog(scene)), now_(now), room_(room_of(projection)) {}

    /// For the C API, whose marks are no array of Mark.
    template <class List, class... Layout>
    static MarkView view_of(const MarkScene& scene, const List& marks, const Layout&... layout_if_any) {
        return MarkView::of(scene, marks, layout_if_any...);
    }

    /// The scene's marks, as it draws them.
    static MarkScene marks_of(const MapScene& scene) { return under_fog(scene).scene_; }

    /// These two find the marks as draw() shows them. `list` stands in for the scene's own (FOG-21, LAY-15).
    template <class List>
    static Result<std::optional<HostId>> mark_under(const MapProjection& map, const MapScene& scene, const List& list,
                                                    Pixel cursor, float reach) {
        const MarkView marks = under_fog(scene);
        return marks.under_ != nullptr ? marks.under_(marks, map, cursor, reach)
                                       : find_mark_under(map, marks.scene_, list, cursor, reach);
    }

    template <class List>
    static std::size_t marks_in_box(const MapProjection& map, const MapScene& scene, const List& list, Pixel from,
                                    Pixel to, Span<HostId> ids) {
        const MarkView marks = under_fog(scene);
        return marks.in_box_ != nullptr ? marks.in_box_(marks, map, from, to, ids)
                                        : find_marks_in_box(map, marks.scene_, list, from, to, ids);
    }

    /// The room that the marks' names must leave to the other parts (LAY-17).
    const Room& room_above_marks() {
        auto draws_nothing = [](const DrawCommand&) {};
        start_room(draws_nothing);
        paint_callouts(Pass::take_room, draws_nothing);
        return room_;
    }

    /// Back to front (DRAW-1, SCENE-1). `draw_crowd()` draws the ghosts and contacts, which C keeps in a layout of its
    /// own.
    template <class Client, class DrawCrowd, class Sink>
    void draw(const Client& minimap, Layers layers, const DrawCrowd& draw_crowd, Sink& sink) {
        const MapProjection& map = projection_;
        const MapScene& scene = scene_;
        if (layers.has(Layer::terrain) && scene.background) draw_background(map, *scene.background, sink);
        if (layers.has(Layer::terrain) && scene.terrain) draw_terrain(map, *scene.terrain, scene.terrain_cover, sink);
        if (layers.has(Layer::terrain) && scene.tiles) draw_tiles(map, *scene.tiles, sink);
        if (layers.has(Layer::terrain)) draw_images(map, scene.images, sink);
        if (layers.has(Layer::fog) && scene.fog) draw_fog(map, *scene.fog, scene.sight, sink);
        if (layers.has(Layer::grid)) draw_lines(sink);
        if (layers.has(Layer::shapes)) draw_shapes(map, scene.shapes, sink);
        if (layers.has(Layer::grid)) draw_labels(sink);  // After the shapes, so that no fill dims one.
        if (layers.has(Layer::contacts)) draw_crowd();
        if (layers.has(Layer::contacts)) draw_marks(sink);
        if (layers.has(Layer::entries))
            draw_entries(map, minimap.entries_, scene.viewer, scene.live, scene.sight, sink);
        if (layers.has(Layer::outline)) draw_camera(sink);
        if (layers.has(Layer::border) && scene.border) draw_border(map, *scene.border, sink);
        if (layers.has(Layer::border) && scene.scale_bar) draw_scale_bar(map, *scene.scale_bar, sink);
        if (layers.has(Layer::pings))
            draw_pings(map, minimap.pings_, now_, minimap.model_.image(), scene.ping_look, sink);
        if (layers.has(Layer::callouts)) draw_callouts(sink);
    }

private:
    static MarkView under_fog(const MapScene& scene) {
        MarkView marks = scene.marks;
        if (scene.sight) marks.scene_.sight = scene.sight;
        return marks;
    }

    // Room goes to callouts, then to marks, and then to labels: the reverse of their drawing. So before a part is
    // drawn, those above it take their room without drawing (SCENE-2).

    /// The winds and the scale bar cannot move, so they have their room before all of those (BORDER-3).
    void start_room(Output output) {
        room_.clear();
        if (scene_.border) BorderPainter(projection_, *scene_.border, output).take_room(room_);
        if (scene_.scale_bar) ScaleBarPainter(projection_, *scene_.scale_bar, output).take_room(room_);
    }

    void draw_callouts(Output output) {
        start_room(output);
        paint_callouts(Pass::draw, output);
    }

    void draw_marks(Output output) {
        if (has_marks() && !captions_.is_complete()) {
            start_room(output);
            paint_callouts(Pass::take_room, output);
        }
        paint_marks(Pass::draw, output);
    }

    void draw_labels(Output output) {
        const SheetView& sheet = scene_.sheet;
        if (!scene_.grid && !sheet.sheet_) return;
        start_room(output);
        paint_callouts(Pass::take_room, output);
        paint_marks(Pass::take_room, output);
        if (scene_.grid) draw_grid_labels(projection_, *scene_.grid, {&room_}, output);
        if (!sheet.sheet_) return;
        if (scene_.grid) draw_grid_labels(projection_, *scene_.grid, {&room_, true}, output);
        sheet.draw_labels_(projection_, *sheet.sheet_, sheet.style_, {&room_}, output);
    }

    bool has_marks() const { return marks_.paint_ != nullptr; }

    void paint_marks(Pass pass, Output output) {
        room_.placed = &captions_;
        if (has_marks()) marks_.paint_(marks_, projection_, pass, room_, output);
        room_.placed = nullptr;
    }

    void paint_callouts(Pass pass, Output output) {
        if (scene_.callouts.paint_ == nullptr) return;
        paint_marks(Pass::take_top_icons, output);
        scene_.callouts.paint_(scene_.callouts, projection_, scene_.sight, now_, pass, room_, output);
    }

    void draw_lines(Output output) const {
        const SheetView& sheet = scene_.sheet;
        if (scene_.grid) draw_grid_lines(projection_, *scene_.grid, output);
        if (sheet.sheet_) sheet.draw_lines_(projection_, *sheet.sheet_, sheet.style_, output);
    }

    template <class Sink>
    void draw_camera(Sink& sink) const {
        const auto outline = camera_outline(scene_.camera, outline_bounds(projection_.view()), scene_.ground_height);
        if (outline) draw_outline(projection_, *outline, scene_.outline, sink);
    }

    const MapProjection& projection_;
    const MapScene& scene_;
    MarkView marks_;
    Millis now_;
    Room room_;
    PlacedCaptions captions_;
};
using ScenePainter = BasicScenePainter<>;

}  // namespace tacmap::detail
