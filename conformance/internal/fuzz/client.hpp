// Any sequence of calls on a client's minimap, beside a naive model of it.
#pragma once

#include <algorithm>
#include <deque>
#include <vector>

#include "scenes.hpp"

namespace fuzz {

/// RING-1 to RING-5, RING-7 and HIST-1 to HIST-5, written the slow and obvious way.
struct NaivePings {
    std::deque<ActivePing> pings;
    std::deque<WorldPoint> history;
    std::size_t presses = 0;

    static bool is_of_former_clock(const ActivePing& active, Millis now) { return !within(10001, now, active.arrived); }

    static bool shows(const ActivePing& active, Millis now) {
        return within(active.ping.lifetime_ms(), active.arrived, now) && !is_of_former_clock(active, now);
    }

    void add(const Ping& ping, Millis now, std::size_t ring_size, std::size_t history_size) {
        const auto is_former = [&](const ActivePing& old) { return is_of_former_clock(old, now); };
        pings.erase(std::remove_if(pings.begin(), pings.end(), is_former), pings.end());
        if (pings.size() == ring_size) {
            const auto expired = std::find_if(pings.begin(), pings.end(), [&](auto& old) { return !shows(old, now); });
            pings.erase(expired == pings.end() ? pings.begin() : expired);
        }
        pings.push_back({ping, now});
        if ((ping.flags() & 1U) == 0) return;
        history.push_front(ping.position());
        if (history.size() > history_size) history.pop_back();
        presses = 0;
    }
};

template <std::size_t Pings, std::size_t Alerts, std::size_t Entries>
class ClientRun {
public:
    explicit ClientRun(Source& source) : source_(source) {}

    void step() {
        now_ = source_.time_after(now_, 20);
        const int choice = source_.below(16);
        if (choice < 5) receive();
        if (choice == 5 || choice == 6) recall();
        if (choice == 7 || choice == 8) use_pointer();
        if (choice == 9 || choice == 10) change_entries();
        if (choice == 11 || choice == 12) projection_ = MapProjection::create(any_view(source_)).value_or(projection_);
        if (choice == 13) draw_any_scene(source_, client_, projection_, now_);
        if (choice == 14) change_settings();
        if (choice == 15 && source_.one_in(4)) start_again();
        compare();
    }

private:
    void receive() {
        const WorldPoint place = any_place(source_, projection_.view());
        const Ping ping = Ping::create(place, source_.real(0, 30)).value_or({});
        PingPayload payload = encode(ping);
        payload[16] = source_.whole();
        if (source_.one_in(4)) payload[source_.below<std::size_t>(17)] ^= 0x7FU;
        const Bytes bytes(payload.data(), source_.one_in(16) ? source_.below<std::size_t>(17) : 17);
        const Result<Ping> received = guarded(client_, [&] { return client_.receive(bytes, now_).ping; });
        if (received) model_.add(*received, now_, Pings, Alerts);
    }

    void recall() {
        QuickPosition quick;
        if (source_.one_in(2))
            static_cast<void>(guarded(quick, [&] { return quick.set(source_.point(-world, world)); }));
        const bool repeat = source_.one_in(4);
        const bool quick_first = quick.recall() && client_.settings.precedence == RecallPrecedence::quick_position;
        const Recall got = client_.press_recall(repeat, quick);
        EXPECT(got.consumed == (!model_.history.empty() && !quick_first));
        if (repeat) return EXPECT(!got.camera);
        expect_camera(got.camera,
                      got.consumed ? model_.history[model_.presses++ % model_.history.size()] : quick.recall());
    }

    void expect_camera(const std::optional<WorldPoint>& got, const std::optional<WorldPoint>& wanted) const {
        EXPECT(got.has_value() == wanted.has_value());
        if (got) EXPECT(finite(got->x, got->y) && *got == clamp_to(client_.settings.camera_bounds, *wanted));
    }

    void use_pointer() {
        const WorldPoint place = any_place(source_, projection_.view());
        const Pixel pixel = source_.one_in(4) ? source_.point<Pixel>(0, 1000) : projection_.to_pixel(place);
        const int choice = source_.below(8);
        if (choice < 3) {
            press(pixel);
        } else if (choice == 3) {
            const PointerResult got = client_.move(pixel);
            EXPECT(got.consumed == drag_.has_value() && !got.signal);
            expect_camera(got.camera, drag_ ? drag_->pick(pixel) : std::nullopt);
        } else if (choice == 4) {
            EXPECT(client_.release().consumed == drag_.has_value());
            drag_.reset();
        } else if (choice == 5) {
            client_.begin_signal();
            signalling_ = true;
        } else if (choice == 6) {
            EXPECT(client_.cancel_signal() == signalling_);
            signalling_ = false;
        } else {
            const PointerResult got = client_.click_world(place);
            EXPECT(got.consumed == signalling_ && !got.camera);
            EXPECT(signalling_ && finite(place.x, place.y) ? got.signal == place : !got.signal);
            signalling_ = signalling_ && !got.signal;
        }
    }

    void press(Pixel pixel) {
        const std::optional<WorldPoint> picked = projection_.pick(pixel);
        EXPECT(!picked || contains(projection_.view().bounds, *picked));
        const std::optional<WorldPoint> nearest = projection_.pick_nearest(pixel);
        EXPECT(nearest.has_value() == finite(pixel.x, pixel.y) && (!picked || nearest == picked));
        EXPECT(!nearest || contains(projection_.view().bounds, *nearest));
        const PointerResult got = client_.press(projection_, pixel);
        EXPECT(got.consumed == (picked || (signalling_ && !finite(pixel.x, pixel.y))));
        EXPECT(signalling_ ? got.signal == picked : !got.signal);
        expect_camera(got.camera, signalling_ ? std::nullopt : picked);
        if (picked && !signalling_) drag_ = projection_;
        signalling_ = signalling_ && !picked;
    }

    void change_entries() {
        EntryTable<Entries>& table = client_.entries();
        const Entry entry = any_entry(source_, projection_.view());
        const int choice = source_.below(8);
        if (choice < 4 || issued_.empty()) {
            const Result<EntryHandle> added = guarded(client_, [&] { return table.add(entry); });
            if (added) issued_.push_back({*added, entry.owner});
            return;
        }
        Issued& one = issued_[source_.below<std::size_t>(issued_.size())];
        if (choice == 4) {
            const auto owned = [&](const Issued& other) { return other.owner == entry.owner; };
            EXPECT(table.remove_owner(entry.owner) == count_issued(owned));
            for (Issued& other : issued_) other.owner = owned(other) ? std::nullopt : other.owner;
        } else if (choice == 5) {
            EXPECT(bool(guarded(client_, [&] { return table.remove(one.handle); })) == one.owner.has_value());
            one.owner.reset();
        } else if (guarded(client_, [&] { return table.update(one.handle, entry); })) {
            EXPECT(one.owner.has_value());
            one.owner = entry.owner;
        }
    }

    void change_settings() {
        client_.settings = {source_.maybe(any_bounds(source_)), source_.below<RecallPrecedence>(2)};
        const std::optional<ImageId> loaded = source_.maybe<ImageId>(9);
        EXPECT(client_.set_ping_model("model", loaded).authored == loaded.has_value());
    }

    void start_again() {
        if (source_.one_in(2)) {
            client_.clear();
        } else if (guarded(client_, [&] { return client_.begin_generation(source_.id(3)); })) {
            for (Issued& one : issued_) one.owner.reset();
        } else {
            return;
        }
        model_ = {};
        drag_.reset();
        signalling_ = false;
    }

    template <class Test>
    std::size_t count_issued(Test test) const {
        return static_cast<std::size_t>(std::count_if(issued_.begin(), issued_.end(), test));
    }

    void compare() const {
        const auto live = client_.pings().live(now_);
        const ActivePing* next = live.begin();
        for (const ActivePing& wanted : model_.pings) {
            if (!NaivePings::shows(wanted, now_)) continue;
            EXPECT(next != live.end() && next->arrived == wanted.arrived && encode(next->ping) == encode(wanted.ping));
            ++next;
        }
        EXPECT(next == live.end());
        const Span<const WorldPoint> history = client_.history().positions();
        EXPECT(std::equal(history.begin(), history.end(), model_.history.begin(), model_.history.end()));
        EXPECT(client_.dragging() == drag_.has_value() && client_.signal_cursor() == signalling_);
        EXPECT(client_.entries().size() == count_issued([](const Issued& one) { return one.owner.has_value(); }));
        for (const Issued& one : issued_) {
            const Result<Entry> entry = client_.entries().get(one.handle);
            EXPECT(entry ? entry->owner == one.owner : !one.owner);
        }
    }

    struct Issued {
        EntryHandle handle;
        std::optional<HostId> owner;  ///< None once the entry is gone.
    };

    Source& source_;
    Minimap<Pings, Alerts, Entries> client_;
    MapProjection projection_ = *MapProjection::create({{0, 0, 200, 200}, {-1000, -1000, 1000, 1000}});
    Millis now_ = 0;
    NaivePings model_;
    std::vector<Issued> issued_;
    std::optional<MapProjection> drag_;
    bool signalling_ = false;
};

/// With the default capacities, or with small ones that fill at once.
inline void client(Source source) {
    if (source.one_in(2)) return run_to_end(source, ClientRun<3, 1, 2>(source));
    run_to_end(source, ClientRun<16, 8, 32>(source));
}

}  // namespace fuzz
