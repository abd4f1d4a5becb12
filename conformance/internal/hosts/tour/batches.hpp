// The tour of the batch calls: every layout, with every length of tail.
#pragma once

#include <array>

#include "dice.hpp"
#include "digest.hpp"

namespace tour {

inline constexpr std::size_t most_points = 300;

/// The same points, in each way that a host may store them.
template <class Real>
class Crowd {
public:
    /// The points lie within 2^power of the origin across the ground.
    Crowd(Dice& dice, int power) {
        for (std::size_t i = 0; i < most_points; ++i) {
            Triple point{};
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const int reach = axis == 2 ? power - 3 : power;
                point[axis] =
                    dice.one_in(2) ? static_cast<Real>(dice.real(reach)) : static_cast<Real>(dice.precise(reach));
                columns_[axis][i] = point[axis];
            }
            pairs_[i] = {point[0], point[1]};
            triples_[i] = entities_[i].position = point;
            quads_[i] = {point[0], point[1], point[2], 1};
        }
    }

    std::array<PointView, 7> layouts(Axes axes) const {
        return {PointView::of(pairs_, axes),
                PointView::of(triples_, axes),
                PointView::of(quads_, axes),
                PointView::of(entities_, &Entity::position, axes),
                PointView::separate(columns_[0], columns_[1], columns_[2], most_points, axes),
                PointView::separate(columns_[0], nullptr, columns_[2], most_points, axes),
                PointView::strided(&triples_[0][2], triples_[0].data(), nullptr, most_points, sizeof(Triple), axes)};
    }

private:
    using Triple = std::array<Real, 3>;
    struct Entity {
        Real health;
        Triple position;
        unsigned char rest[64 - 4 * sizeof(Real)];
    };

    std::array<Real, 2> pairs_[most_points]{};
    Triple triples_[most_points]{};
    std::array<Real, 4> quads_[most_points]{};
    Entity entities_[most_points]{};
    Real columns_[3][most_points]{};
};

using BatchCall = void (*)(Dice&, Digest&, const PointView&);

template <class Real>
void call_on_each_layout(Dice& dice, Digest& out, int power, BatchCall call) {
    for (const Axes axes : {Axes::z_up(), Axes::unity(), Axes::godot(), Axes::unreal()}) {
        const Crowd<Real> crowd(dice, power);
        for (const PointView& plain : crowd.layouts(axes)) {
            const double origin[] = {dice.precise(power - 2), dice.precise(power - 2), dice.precise(0)};
            for (const PointView& points : {plain, plain.relative_to(origin[0], origin[1], origin[2])}) {
                // Past two rounds of a loop that takes 32 points, from every alignment.
                for (std::size_t count = 0; count <= 70; ++count) call(dice, out, points.slice(dice.below(200), count));
                call(dice, out, points);
            }
        }
    }
}

inline void call_on_everything(Dice& dice, Digest& out, int power, BatchCall call) {
    call_on_each_layout<float>(dice, out, power, call);
    call_on_each_layout<double>(dice, out, power, call);
}

inline void batch_map(Dice& dice, Digest& out) {
    call_on_everything(dice, out, 12, [](Dice& roll, Digest& digest, const PointView& points) {
        for (const float heading : {0.0F, roll.heading()}) {
            MapView view = roll.view();
            view.heading = heading;
            const auto projection = MapProjection::create(view);
            Pixel pixels[most_points + 1];
            if (projection) projection->to_pixels(points, {pixels, points.size()});
            digest(Span<const Pixel>(pixels, points.size() + 1));  // With one more, which must be untouched.
        }
    });
}

inline void batch_grid(Dice& dice, Digest& out) {
    call_on_everything(dice, out, 12, [](Dice& roll, Digest& digest, const PointView& points) {
        // Whole points land on the lines of the second.
        const Bounds bounds = roll.one_in(2) ? roll.bounds() : Bounds{-3000, -3000, 3000, 3000};
        const auto cells = Grid::create(bounds, roll.between(1, most_divisions));
        CellId found[most_points + 1]{};
        if (cells) digest(cells->cells_at(points, {found, points.size()}));
        digest(Span<const CellId>(found, points.size() + 1));
    });
}

inline void batch_radar(Dice& dice, Digest& out) {
    call_on_everything(dice, out, 6, [](Dice& roll, Digest& digest, const PointView& points) {
        RadarBlip blips[most_points + 1];
        if (const auto projection = roll.radar()) digest(projection->sweep(points, {blips, points.size()}));
        digest(blips[points.size()]);
    });
}

}  // namespace tour
