// How a mark looks from where the viewer is, on any surface (TAG-4, TAG-5, TAG-7, TAG-20).
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../../core/wrap.hpp"
#include "../../map/mark.hpp"
#include "../base/bits.hpp"
#include "../base/maybe.hpp"
#include "../draw/canvas.hpp"
#include "rank.hpp"
#include "spot.hpp"

namespace tacmap::detail {

/// Logical units between a mark and its cue or its caption.
inline constexpr float mark_gap = 2;

/// An edge that is as faint as what it goes round, so that a mark which the host fades leaves no dark ghost.
TACMAP_DETAIL_INLINE Color edge_under(Color edge_color, Color color) {
    return color.a == 255 || edge_color.a == 0 ? edge_color : faded(edge_color, wide(color.a) / 255);
}

/// What stands for a mark, and whose it is. It is the image, or else the glyph, or else the pixels, or else a square.
struct Symbol {
    std::optional<MarkGlyph> glyph{};
    std::optional<ImageId> image{};
    Color color;
    Color edge_color;  ///< For a glyph's outline.
    std::optional<HostId> id{};
    DrawSource source{};
    float turn = 0;                   ///< Of the image, in degrees clockwise.
    Span<const WholePixel> pixels{};  ///< A radar's blip. Each is a square of `grain` logical units.
    double grain = 1;
};

/// What is written beside a mark: its name, and its distance under that.
struct Caption {
    std::string_view name{};
    Maybe<double> distance{};  ///< In world units.
    float size = 0;            ///< Logical, finite, and zero if nothing is to be written.
    Color color{};
    Color edge_color{};    ///< For its shadow.
    float name_width = 0;  ///< As Mark has it, or zero.
    float gap = mark_gap;  ///< Logical units from its mark.

    TACMAP_DETAIL_INLINE bool states_width() const { return name_width > 0 && !name.empty(); }
    TACMAP_DETAIL_INLINE bool empty() const { return size == 0 || color.a == 0 || (name.empty() && !distance); }
};

/// All that the painter needs to know of a mark, apart from its spot.
struct Look {
    Symbol symbol;
    double size = 0;  ///< The symbol's side in physical pixels. Zero is a name with no icon.
    Caption caption{};
    int cue = 0;  ///< 1 for a mark that is well above the viewer, and -1 for one well below.
    bool is_selected = false;

    /// It is no aggregate, because GCC clears one of this size with an instruction that is slow to start.
    TACMAP_DETAIL_INLINE Look() {}
    TACMAP_DETAIL_INLINE Look(const Symbol& icon, double side, const Caption& text = {})
        : symbol(icon), size(side), caption(text) {}
};

/// Where a mark is from the viewer, in world units.
struct Sight {
    Vec step{};
    double rise = 0;        ///< Zero for a mark with no height.
    bool is_known = false;  ///< False if the viewer is nowhere.

    /// So that a surface which has measured a mark can stand in for its Viewer.
    const Sight& sight_of(WorldPoint /*point*/, const std::optional<float>& /*height*/) const { return *this; }
};

/// Where distances and heights are measured from.
class Viewer {
public:
    /// One that is nowhere, and so measures nothing.
    Viewer() = default;
    /// `period` is that of a world that wraps.
    Viewer(Vec place, double height, Vec period)
        : place_(place), period_(period), height_(height), is_known_(true), wraps_(period.x != 0 || period.y != 0) {}
    /// One that is missing or not finite is nowhere.
    Viewer(const std::optional<WorldPoint3>& place, Vec period) {
        if (place && is_finite(*place)) *this = Viewer(to_vec(*place), wide(place->z), period);
    }

    /// The point is finite.
    TACMAP_DETAIL_INLINE Sight sight_of(WorldPoint point, const std::optional<float>& height = {}) const {
        if (!is_known_) return {};
        const Vec step = to_vec(point) - place_;
        return {wraps_ ? shorter_step(step, period_) : step,
                height && all_finite(*height) ? wide(*height) - height_ : 0, true};
    }

private:
    Vec place_{}, period_{};
    double height_ = 0;
    bool is_known_ = false, wraps_ = false;
};

inline bool has_text(const Mark& mark) { return !mark.name.empty() || mark.show_distance; }

/// A list that makes each Mark when it is asked for overloads these two, to answer without making one.
template <class List>
unsigned rank_at(const List& marks, std::size_t index, const MarkStyle& style) {
    return rank_of(marks[index], style);
}

template <class List>
bool has_text_at(const List& marks, std::size_t index) {
    return has_text(marks[index]);
}

/// A range that is missing has no ends, and an end that is NaN is no end.
inline bool is_within(const std::optional<ZoomRange>& range, float zoom) {
    return !range || ((is_nan(range->low) || zoom >= range->low) && (is_nan(range->high) || zoom <= range->high));
}

/// How much of a look is wanted. With `icon`, its caption is left empty.
enum class Parts : std::uint8_t { icon, all };

/// Turns marks into looks, by one style. Drawing and picking share this, so they cannot disagree.
class Looks {
public:
    /// It borrows the scene.
    Looks(const MarkScene& scene, float ui_scale, std::optional<float> zoom = {}) : Looks(scene.style, ui_scale, zoom) {
        if (scene.sight) fog_ = &scene.sight;
    }

    /// Only a map has a `zoom`. It borrows the style.
    Looks(const MarkStyle& style, float ui_scale, std::optional<float> zoom = {})
        : style_(style),
          ui_scale_(wide(ui_scale)),
          zoom_(zoom),
          fades_(is_usable(style.fade) && (style.fade.scale != 1 || style.fade.alpha != 1)),
          has_cues_(is_positive(style.height_threshold) && is_positive(style.cue_size)),
          has_distances_(is_positive(style.distance.unit)),
          most_scale_(fades_ ? mul(ui_scale_, greater(wide(style.fade.scale), 1.0)) : ui_scale_) {}

    const MarkStyle& style() const { return style_; }

    /// A mark's side in pixels is at most this, however it fades.
    TACMAP_DETAIL_INLINE double most_size(const Mark& mark) const { return mul(wide(mark.contact.size), most_scale_); }

    /// Fills in a new look, and says whether anything of the mark shows. Its image is not turned yet.
    /// `eye.sight_of(position, height)` is as Viewer's. It is asked only if the look depends on the answer.
    template <Parts Wanted = Parts::all, class Eye>
    TACMAP_DETAIL_INLINE bool see(const Mark& mark, const Eye& eye, Look& look) const {
        const Contact& contact = mark.contact;
        if (fog_ != nullptr && !fog_->shows(contact.position, contact.in_fog)) return false;
        const bool has_icon = is_positive(contact.size);
        if (!has_icon && (bits_of(contact.size) & ~sign_bit) != 0) return false;
        if (mark.icon_zoom && !mark.always && !is_in_range(mark.icon_zoom)) return false;
        if (mark.glyph && *mark.glyph > MarkGlyph::cross && !contact.image) return false;

        Symbol& symbol = look.symbol;
        symbol.glyph = mark.glyph;
        symbol.image = contact.image;
        symbol.color = contact.color;
        symbol.id = contact.id;
        look.size = mul(wide(contact.size), ui_scale_);
        if constexpr (Wanted == Parts::all) start_caption(mark, look.caption);

        const bool has_distance = Wanted == Parts::all && mark.show_distance && has_distances_;
        const bool fades = fades_ && mark.fades;
        const bool may_have_cue = mark.height && has_cues_ && has_icon;
        const bool on_other_floor = mark.height && is_on_other_floor(style_.floor, contact.position, mark.height);
        if (has_distance || fades || may_have_cue) {
            const Sight sight = eye.sight_of(contact.position, mark.height);
            if (sight.is_known && has_distance) look.caption.distance = length(sight.step);
            if (sight.is_known && fades) fade(look, length(sight.step));
            // A storey may be lower than the threshold, and the player still needs to know which way to take the
            // stairs.
            const double gap = std::fabs(sight.rise);
            if (may_have_cue && (on_other_floor ? gap > 0 : gap >= wide(style_.height_threshold))) {
                look.cue = sight.rise > 0 ? 1 : -1;
            }
        }
        if (on_other_floor && is_opacity(style_.other_floor_alpha)) dim(look, wide(style_.other_floor_alpha));
        symbol.edge_color = edge_under(style_.edge_color, symbol.color);
        if constexpr (Wanted == Parts::all) look.caption.edge_color = edge_under(style_.edge_color, look.caption.color);
        return symbol.color.a != 0 && (look.size > 0 || !has_icon);
    }

private:
    bool is_in_range(const std::optional<ZoomRange>& range) const { return !zoom_ || is_within(range, *zoom_); }

    TACMAP_DETAIL_INLINE void start_caption(const Mark& mark, Caption& caption) const {
        const float size = mark.text_size ? *mark.text_size : style_.text_size;
        caption.name = mark.name;
        caption.size = is_positive(size) && (!mark.name_zoom || is_in_range(mark.name_zoom)) ? size : 0;
        caption.color = mark.text_color ? *mark.text_color : style_.text_color;
        if (mark.name_width) caption.name_width = size_or_zero(*mark.name_width);
    }

    TACMAP_DETAIL_INLINE void fade(Look& look, double distance) const {
        const DistanceFade& by = style_.fade;
        if (distance <= wide(by.start)) return;
        const double way = distance >= wide(by.end) ? 1 : ramp(distance, wide(by.start), wide(by.end));
        const double opacity = (1 - way) + mul(way, wide(by.alpha));
        look.size = mul(look.size, (1 - way) + mul(way, wide(by.scale)));
        dim(look, opacity);
    }

    TACMAP_DETAIL_INLINE static void dim(Look& look, double opacity) {
        look.symbol.color = faded(look.symbol.color, opacity);
        look.caption.color = faded(look.caption.color, opacity);
    }

    const MarkStyle& style_;
    const FogView* fog_ = nullptr;
    double ui_scale_;
    std::optional<float> zoom_;
    bool fades_, has_cues_, has_distances_;
    double most_scale_;
};

}  // namespace tacmap::detail
