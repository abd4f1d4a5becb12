// The tour of callouts, the compass bar, screen markers and sheets.
#pragma once

#include "dice.hpp"
#include "digest.hpp"

namespace tour {

inline Result<CompassBar> some_bar(Dice& dice) {
    CompassBarView view{dice.frame(), dice.point(9), dice.heading(), 60 + dice.positive(8), dice.ui_scale()};
    if (dice.one_in(4)) view.wrap = {dice.positive(10), dice.positive(10)};
    return CompassBar::create(view);
}

inline ScreenView some_screen(Dice& dice) {
    ScreenView view{dice.frame(), dice.positive(4), dice.ui_scale()};
    view.safe_area = dice.often(SafeArea{dice.positive(5), dice.positive(5), dice.positive(5), dice.positive(5)});
    return view;
}

inline void compass_bar(Dice& dice, Digest& out) {
    for (int round = 0; round < 300; ++round) {
        const auto bar = some_bar(dice);
        if (!bar) {
            out(bar.error());
            continue;
        }
        CompassMark marks[8];
        WorldPoint points[8];
        for (std::size_t i = 0; i < 8; ++i) {
            marks[i] = {i, points[i] = dice.point(10), dice.color(), dice.up_to(MarkGlyph::cross)};
            if (dice.one_in(4)) marks[i].image = 7;
        }
        std::optional<CompassBarSpot> spots[8];
        for (const auto& spot : bar->mark_all(points, spots)) {
            out(spot.has_value());
            if (spot) out(spot->bearing, spot->distance, spot->x, spot->in_view);
        }
        CompassBarStyle style;
        style.name_size = dice.positive(4);
        style.number_size = dice.positive(3);
        style.mark_size = dice.positive(5);
        draw_compass_bar(*bar, marks, style, out);
    }
}

inline void screen_markers(Dice& dice, Digest& out) {
    for (int round = 0; round < 500; ++round) {
        Camera camera = dice.camera();
        if (dice.one_in(2)) {
            camera.eye = dice.point3(8);
            camera.forward = dice.point3(0);
            camera.max_depth = dice.often(dice.positive(11));
        }
        out(visible_ground(camera, dice.bounds()));
        WorldPoint3 points[8];
        for (WorldPoint3& point : points) point = dice.point3(11);
        std::optional<ScreenMarker> room[8];
        const auto markers = project_all_to_screen(camera, some_screen(dice), points, room);
        out(markers);
        for (const auto& marker : room) {
            if (marker) out(marker->turn, marker->at_edge);
        }
    }
}

inline void sheets(Dice& dice, Digest& out) {
    for (int round = 0; round < 200; ++round) {
        const MapView view = dice.view();
        const auto sheet = Sheet::create(view.bounds, {dice.positive(10), dice.up_to(SheetLetters::rows),
                                                       dice.one_in(2), dice.between(0, 2), 2, dice.between(0, 3)});
        if (!sheet) {
            out(sheet.error());
            continue;
        }
        for (int i = 0; i < 10; ++i) {
            const auto label = sheet->label_at(dice.point(11));
            out(label);
            if (label && *label) out(sheet->parse(**label));
        }
        const SheetStyle style{dice.up_to(GridLabels::cells)};
        if (const auto projection = MapProjection::create(view)) draw_sheet(*projection, *sheet, style, out);
    }
}

/// Three players, of whom the first has a client and a wheel. The others are bots.
class CalloutMatch {
public:
    CalloutMatch(Dice& dice, Digest& out) : dice_(dice), out_(out) {}

    void play(Millis now) {
        const Roster roster{players_, [this](HostId from, HostId to) { return Alliance{teams_[from] == teams_[to]}; }};
        if (dice_.one_in(10)) upset();
        const CalloutPlacement placement{gesture(now).value_or(callout_kind::enemy), dice_.point3(10),
                                         dice_.often(HostId{dice_.below(3)})};
        const CalloutId newest = client_.newest(now).value_or(Callout{}).id;
        const HostId bot = 1 + dice_.below(2);
        switch (dice_.below(6)) {
            case 0: note(server_.place(bot, placement, roster, now)); break;
            case 1: note(server_.acknowledge(bot, newest, roster, now)); break;
            case 2: request(client_.acknowledge(newest), roster, now); break;
            case 3: request(client_.cancel(newest), roster, now); break;
            default:
                if (const auto bytes = client_.place(placement)) request(*bytes, roster, now);
        }
        server_.update(roster, now, [this](HostId, HostId) { return dice_.often(dice_.point3(10)); });
        if (dice_.one_in(40)) server_.catch_up(0);
        if (dice_.one_in(40)) out_(client_.mute(bot));
        if (dice_.one_in(10)) client_.unmute(bot);
        deliver(roster, now);
        out_(client_.wait_ms(now), client_.newest_first(now));
        if (dice_.one_in(4)) draw(now);
    }

private:
    void upset() {
        const std::size_t player = dice_.below(3);
        const double origin[] = {1e9 + 64 * static_cast<double>(dice_.below(4)), -1e9, 0};
        switch (dice_.below(7)) {
            case 0: saved_ = server_; break;
            case 1: server_ = saved_; break;
            case 2: client_ = {}; break;
            case 3: teams_[player] = !teams_[player]; break;
            case 4: ++players_[player].account; break;
            default: out_(server_.set_origin(origin), client_.set_origin(origin));
        }
    }

    std::optional<std::uint8_t> gesture(Millis now) {
        const Pixel center{dice_.real(9), dice_.real(9)};
        const auto viewport = dice_.often(Rect{-200, -150, dice_.positive(10), 480});
        out_(wheel_.press(center, now, dice_.ui_scale(), viewport));
        const Pixel way{dice_.real(0), dice_.real(8)};
        if (dice_.one_in(3)) wheel_.move(way);
        if (dice_.one_in(3)) wheel_.move_by(way.y, way.x);
        if (dice_.one_in(3)) wheel_.tilt(way.x, dice_.real(0));
        if (dice_.one_in(10)) draw_callout_wheel(wheel_, client_, now + 200, {}, out_);
        return wheel_.release();
    }

    void note(const Result<CalloutOutcome>& outcome) {
        outcome ? out_(outcome->verdict, outcome->id, outcome->wait_ms) : out_(outcome.error());
    }

    void request(Bytes bytes, const Roster& roster, Millis now) {
        out_(bytes);
        note(server_.receive(0, bytes, roster, now));
    }

    void deliver(const Roster& roster, Millis now) {
        std::uint8_t packet[200];
        while (const std::size_t size = *server_.write(0, roster, now, packet)) {
            out_(Bytes(packet, size));
            for (std::size_t at = 0; at < size;) {
                const CalloutReceipt receipt = client_.receive({packet + at, size - at}, now);
                at += receipt.consumed;
                out_(receipt.accepted);
                if (receipt.notice) out_(receipt.notice->event, receipt.notice->player, receipt.notice->sound_key);
            }
        }
    }

    void draw(Millis now) {
        const WorldPoint from = dice_.point(9);
        if (const auto map = MapProjection::create(dice_.view()))
            draw_callouts_on_map(*map, client_, from, now, {}, out_);
        const Camera camera = dice_.camera();
        draw_callouts_on_screen(camera, some_screen(dice_), client_, from, now, {}, out_);
        if (const auto bar = some_bar(dice_)) draw_compass_bar(*bar, {}, client_, now, {}, out_);
    }

    Dice& dice_;
    Digest& out_;
    Player players_[3] = {{0}, {1}, {2}};
    bool teams_[3]{};
    CalloutServer<3, 8> server_;
    CalloutServer<3, 8> saved_;
    CalloutClient<3, 8> client_;
    CalloutWheel wheel_;
};

inline void callouts(Dice& dice, Digest& out) {
    CalloutMatch match(dice, out);
    for (int round = 0; round < 2; ++round) {
        for (Millis now = 0; now < 100000; now += dice.between(0, 800)) match.play(now);
    }
}

}  // namespace tour
