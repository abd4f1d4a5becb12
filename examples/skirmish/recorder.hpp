// Keeps draw lists, frame by frame, for page/recording.js to read back.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tacmap/draw/list.hpp>

#include "json.hpp"

namespace demo {

/// Frames of whole numbers as text. Little changes between frames, so it holds the differences.
class Track {
public:
    void add(double value, double steps_per_unit = 1) { frame_.push_back(std::lround(value * steps_per_unit)); }

    /// Writes the frame's length and its differences. A zero is followed by the count of zeros that it stands for.
    void end_frame() {
        write(static_cast<long>(frame_.size()));
        previous_.resize(frame_.size());
        for (std::size_t i = 0; i < frame_.size();) {
            write(frame_[i] - previous_[i]);
            long unchanged = 0;
            for (; i < frame_.size() && frame_[i] == previous_[i]; ++i) ++unchanged;
            if (unchanged > 0) write(unchanged);
            if (unchanged == 0) ++i;
        }
        previous_.swap(frame_);
        frame_.clear();
    }

    std::string to_json() const { return json::text(text_); }

private:
    /// The sign in the lowest bit, then five bits a letter. The later 32 letters say that more follow.
    void write(long value) {
        constexpr const char* letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
        long rest = value < 0 ? 1 - 2 * value : 2 * value;
        for (; rest >= 32; rest /= 32) text_ += letters[32 + rest % 32];
        text_ += letters[rest];
    }

    std::vector<long> frame_;
    std::vector<long> previous_;
    std::string text_;
};

/// Each command is the number of its look (all that seldom changes) and then its geometry.
class Recorder {
public:
    void add_frame(const tacmap::DrawList& list) {
        for (const tacmap::ListCommand& command : list.commands()) add(command, list);
        track_.end_frame();
    }

    std::string to_json() const {
        return json::object({{"looks", json::list(looks_)},
                             {"pixelSteps", std::to_string(pixel_steps)},
                             {"uvSteps", std::to_string(uv_steps)},
                             {"track", track_.to_json()}});
    }

private:
    static constexpr int pixel_steps = 4;
    static constexpr int uv_steps = 16384;

    void add(const tacmap::ListCommand& command, const tacmap::DrawList& list) {
        switch (command.kind) {
            case tacmap::DrawKind::rect:
                add_look("rect", command, {command.width, command.height});
                add(command.pixel);
                break;
            case tacmap::DrawKind::polyline:
                add_look("polyline", command, {command.width, command.closed ? 1.0F : 0.0F});
                add_points(command, list);
                break;
            case tacmap::DrawKind::polygon:
                add_look("polygon", command, {});
                add_points(command, list);
                if (command.has_image) add_uvs(command, list);
                break;
            case tacmap::DrawKind::text:
                add_look("text", command, {command.height, command.anchor_x, command.anchor_y},
                         {&list.text()[command.first], command.count});
                add(command.pixel);
                break;
            case tacmap::DrawKind::sprite:
                add_look("sprite", command, {command.width, command.height});
                add(command.pixel);
                track_.add(command.turn);
                track_.add(static_cast<double>(command.elapsed_ms));
                break;
        }
    }

    /// `sizes` are what page/render.js names for each kind.
    void add_look(std::string_view kind, const tacmap::ListCommand& command, const std::array<float, 3>& sizes,
                  std::string_view text = {}) {
        using std::to_string;
        const tacmap::ImageId image_key = command.has_image ? command.image + 1 : 0;
        std::string key(kind);
        const auto append = [&key](const auto& part) { key.append(reinterpret_cast<const char*>(&part), sizeof part); };
        append(command.layer), append(command.color), append(sizes), append(image_key);
        const auto [known, is_new] = numbers_.try_emplace(key.append(text), looks_.size());
        track_.add(static_cast<double>(known->second));
        if (!is_new) return;
        looks_.push_back(
            json::object({{"kind", json::text(kind)},
                          {"layer", to_string(static_cast<int>(command.layer))},
                          {"color", json::color(command.color)},
                          {"sizes", json::list({to_string(sizes[0]), to_string(sizes[1]), to_string(sizes[2])})},
                          {"image", command.has_image ? to_string(command.image) : "null"},
                          {"text", json::text(text)}}));
    }

    void add(tacmap::Pixel pixel) {
        track_.add(pixel.x, pixel_steps);
        track_.add(pixel.y, pixel_steps);
    }

    void add_points(const tacmap::ListCommand& command, const tacmap::DrawList& list) {
        track_.add(command.count);
        for (std::size_t i = 0; i < command.count; ++i) add(list.points()[command.first + i]);
    }

    /// The mapping is affine, so three corners that are far apart say it all.
    void add_uvs(const tacmap::ListCommand& command, const tacmap::DrawList& list) {
        for (std::size_t third = 0; third < 3; ++third) {
            const tacmap::TextureCoordinate uv = list.uvs()[command.first_uv + third * command.count / 3];
            track_.add(uv.u, uv_steps);
            track_.add(uv.v, uv_steps);
        }
    }

    std::unordered_map<std::string, std::size_t> numbers_;
    std::vector<std::string> looks_;
    Track track_;
};

}  // namespace demo
