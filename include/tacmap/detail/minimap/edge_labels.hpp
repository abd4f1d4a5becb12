// Where the names of a grid's rows and columns stand: at the west and north edges of what is in view (DRAW-16).
#pragma once

#include <cmath>
#include <optional>

#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "../draw/canvas.hpp"

namespace tacmap::detail {

template <class = OnUse>
class BasicEdgeLabels {
public:
    /// `cell` is a cell's size in the world, and `text_size` is in physical pixels.
    BasicEdgeLabels(const Canvas& canvas, Vec cell, double text_size)
        : ground_(canvas.ground()), window_(ground_.window()), cell_(cell), text_size_(text_size) {
        const double fifth = mul(lesser(cell.x, cell.y), ground_.transform.least_stretch()) / 5;
        inner_ = canvas.frame().inset(lesser(fifth, mul(text_size, 0.75)));

        Corners showing = canvas.to_pixels(canvas.seen().corners());
        canvas.frame().clip(showing);
        for (Vec& corner : showing) corner = ground_.transform.to_world(corner);
        if (!showing.empty()) shown_ = box_around(showing).within(window_);
    }

    /// The pixel for the row between two latitudes; none if too little of the row shows.
    Maybe<Vec> of_row(double south, double north) const {
        if (!shown_ || north <= shown_->low.y || south >= shown_->high.y) return std::nullopt;
        const double y = (greater(south, shown_->low.y) + lesser(north, shown_->high.y)) / 2;
        return first_in_view({greater(window_.low.x + cell_.x / 5, shown_->low.x), y}, {shown_->high.x, y});
    }

    /// The same for a column. One that has moved in from the map's edge also gives way to a row's label.
    Maybe<Vec> of_column(double west, double east) const {
        if (!shown_ || east <= shown_->low.x || west >= shown_->high.x) return std::nullopt;
        const double x = (greater(west, shown_->low.x) + lesser(east, shown_->high.x)) / 2;
        const Vec home{x, window_.high.y - cell_.y / 5};
        const Vec home_pixel = ground_.transform.to_pixel(home);
        const bool at_home = inner_.contains(home_pixel);
        if (at_home && shown_->low.y <= home.y && home.y <= shown_->high.y) return home_pixel;
        const Maybe<Vec> pixel = first_in_view({x, lesser(home.y, shown_->high.y)}, {x, shown_->low.y});
        return pixel && (at_home || !meets_a_row_label(*pixel)) ? pixel : std::nullopt;
    }

private:
    /// `start` is west or north of `end`, unless no part of the line may hold a label.
    Maybe<Vec> first_in_view(Vec start, Vec end) const {
        if (start.x > end.x || start.y < end.y) return std::nullopt;
        const Vec from = ground_.transform.to_pixel(start);
        if (inner_.contains(from)) return from;
        const Vec to = ground_.transform.to_pixel(end);
        Stretch kept;
        inner_.clip(from, to, kept);
        const Vec pixel = between(from, to, kept.enter);
        if (kept.empty() || !inner_.contains(pixel)) return std::nullopt;
        return pixel;
    }

    bool meets_a_row_label(Vec pixel) const {
        const double row = std::floor((ground_.bounds.high.y - ground_.transform.to_world(pixel).y) / cell_.y);
        for (int step = -1; step <= 1; ++step) {
            const double north = ground_.bounds.high.y - mul(row + step, cell_.y);
            const Maybe<Vec> other = of_row(north - cell_.y, north);
            if (other && length(*other - pixel) < text_size_) return true;
        }
        return false;
    }

    Ground ground_;
    Box window_;
    Vec cell_;
    double text_size_;
    Frame inner_;       ///< Where a label's middle may be.
    Maybe<Box> shown_;  ///< Around the part of the map that is in the frame.
};
using EdgeLabels = BasicEdgeLabels<>;

}  // namespace tacmap::detail
