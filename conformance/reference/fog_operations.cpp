// fog.*
#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "drawn_scene.hpp"

namespace adapter {

namespace {

struct FogPart {
    struct Player {
        std::vector<std::uint64_t> memory;
        Fog fog;
    };

    std::array<Player, 3> players;
    std::vector<std::uint64_t> wall_memory;
    FogWalls walls;
    bool has_walls = false;
    std::vector<std::uint8_t> image;
    Ghosts<Contact, 4> ghosts;
};

/// Player 0's, unless another is named.
Fog& fog_of(Session& session, const In& player) {
    return session.part<FogPart>().players[player.absent() ? 0 : static_cast<std::size_t>(player.whole(0, 2))].fog;
}

/// Lends at most half a megabyte, so that a map which is too large to print is refused as `full`.
template <class Cells>
Cells start_in(std::vector<std::uint64_t>& memory, const FogSettings& settings) {
    memory.resize(std::min<std::size_t>(accepted(Cells::words_needed(settings)), 65536));
    return accepted(Cells::create(settings, memory));
}

Json set_up(Session& session, const In& in) {
    const auto settings = get<FogSettings>(in);
    FogPart part;
    for (FogPart::Player& player : part.players) player.fog = start_in<Fog>(player.memory, settings);
    part.walls = start_in<FogWalls>(part.wall_memory, settings);
    const Fog fog = part.players[0].fog;
    part.image.resize(static_cast<std::size_t>(fog.columns()) * static_cast<std::size_t>(fog.rows()));
    session.part<FogPart>() = std::move(part);

    const Bounds covered = fog_image_bounds(fog);
    return object({{"columns", fog.columns()},
                   {"rows", fog.rows()},
                   {"image_bounds", Out::parts(covered.west, covered.south, covered.east, covered.north)}});
}

Json fill_walls(Session& session, const In& in) {
    auto& part = session.part<FogPart>();
    const auto rows = get<std::vector<std::string_view>>(in["rows"]);
    const auto fits = [&](std::string_view row) {
        return row.size() == static_cast<std::size_t>(part.walls.columns());
    };
    if (rows.size() != static_cast<std::size_t>(part.walls.rows()) || !std::all_of(rows.begin(), rows.end(), fits)) {
        throw Refusal{Error::fog_of_other_map};
    }
    const auto is_plain = [](std::string_view row) { return row.find_first_not_of("#.") == std::string_view::npos; };
    if (!std::all_of(rows.begin(), rows.end(), is_plain)) in["rows"].reject("rows of # and .");
    part.walls.fill([&](int column, int row) { return rows.data()[row].data()[column] == '#'; });
    part.has_walls = true;
    return {};
}

Json update(Session& session, const In& in) {
    const auto& part = session.part<FogPart>();
    std::vector<WorldPoint> places;
    std::vector<float> on_foot;
    std::vector<float> in_flight;
    for (const In& viewer : in["viewers"].items()) {
        const bool flies = get_or(viewer["flying"], false) || !part.has_walls;
        const float radius = viewer["radius"].real();
        places.push_back(get<WorldPoint>(viewer["position"]));
        on_foot.push_back(flies ? 0 : radius);
        in_flight.push_back(flies ? radius : 0);
    }
    const auto walking = [&](std::size_t i) { return on_foot[i]; };
    const auto flying = [&](std::size_t i) { return in_flight[i]; };

    Fog& fog = fog_of(session, in["player"]);
    if (get_or(in["same_tick"], false)) {
        accepted(fog.add_viewers(places, walking, part.walls));
        fog.add_viewers(places, flying);
    } else if (part.has_walls) {
        accepted(fog.update(places, walking, part.walls));
        fog.add_viewers(places, flying);
    } else {
        fog.update(places, flying);
    }
    return {};
}

Json reveal(Session& session, const In& in) {
    Fog& fog = fog_of(session, in["player"]);
    const FogState state = get_or(in["state"], FogState::explored);
    if (!in["area"].absent()) {
        accepted(fog.reveal(get<Bounds>(in["area"]), state));
    } else if (!in["center"].absent()) {
        accepted(fog.reveal_circle(get<WorldPoint>(in["center"]), get_or(in["radius"], 0.0F), state));
    } else {
        fog.reveal_all(state);
    }
    return {};
}

/// Calls `write_row(Bytes)` for each row of an image.
template <class WriteRow>
Json rows_of(const Fog& fog, const std::vector<std::uint8_t>& image, WriteRow write_row) {
    const auto columns = static_cast<std::size_t>(fog.columns());
    std::vector<Json> rows;
    for (std::size_t first = 0; first < image.size(); first += columns)
        rows.push_back(write_row(Bytes(&image[first], columns)));
    return json_array(rows);
}

Json list_cells(Session& session, const In& in) {
    const Fog& fog = fog_of(session, in["player"]);
    std::vector<std::uint8_t> digits(session.part<FogPart>().image.size());
    write_fog_image(fog, digits, {'0', '1', '2'});
    return object(
        {{"rows", rows_of(fog, digits, [](Bytes row) { return json_text(std::string(row.begin(), row.end())); })}});
}

Json write_image(Session& session, const In& in) {
    const Fog& fog = fog_of(session, in["player"]);
    std::vector<std::uint8_t>& image = session.part<FogPart>().image;
    const auto style = get<FogStyle>(in["style"]);
    const std::optional<WholeRect> changed =
        in["now"].absent() ? write_fog_image(fog, image, style)
                           : fade_fog_image(fog, image, get_or<Millis>(in["before"], 0), get<Millis>(in["now"]), style);
    return object({{"rows", rows_of(fog, image, hex_of)},
                   {"changed", changed ? Out::parts(changed->x, changed->y, changed->width, changed->height)
                                       : Json(Out(std::nullopt))}});
}

Json list_ghosts(const FogPart& part, const Members& more = {}) {
    std::vector<Json> ghosts;
    for (const Contact& ghost : part.ghosts.out_of_sight()) {
        ghosts.push_back(object({{"id", ghost.id}, {"position", ghost.position}, {"color", ghost.color}}));
    }
    return object({{"ghosts", json_array(ghosts)}}, more);
}

Json hover_in_scene(Session& session, const In& in) {
    const DrawnScene drawn(session, in, 0);
    const auto pixel = get<Pixel>(in["pixel"]);
    const float reach = get_or(in["reach"], 0.0F);
    return object({{"id", accepted(get_or(in["marks"], false)
                                       ? mark_under(drawn.projection(), drawn.scene(), pixel, reach)
                                       : contact_under(drawn.projection(), drawn.scene(), pixel, reach))}});
}

Json box_in_scene(Session& session, const In& in) {
    const DrawnScene drawn(session, in, 0);
    const auto find = [&, from = get<Pixel>(in["from"]), to = get<Pixel>(in["to"])](Span<HostId> room) {
        return get_or(in["marks"], false) ? marks_in_box(drawn.projection(), drawn.scene(), from, to, room)
                                          : contacts_in_box(drawn.projection(), drawn.scene(), from, to, room);
    };
    std::vector<HostId> ids(find({}));
    find(ids);
    return object({{"ids", array(ids)}});
}

}  // namespace

void read(const In& in, FogView& sight) {
    const auto settings = get<FogSettings>(in);
    using Memory = std::vector<std::uint64_t>;
    const auto& kept = in.keep(std::vector{std::make_shared<Memory>()});
    Fog fog = start_in<Fog>(*kept[0], settings);
    // The middle of the part of a cell that is on the map.
    const auto middle = [&](std::size_t index, float length) {
        const float start = static_cast<float>(index) * settings.cell;
        return (start + std::min(start + settings.cell, length)) / 2;
    };
    const auto [west, south, east, north] = settings.bounds;
    const auto rows = get<std::vector<std::string_view>>(in["rows"]);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const WorldPoint centre{west + middle(column, east - west), north - middle(row, north - south)};
            accepted(fog.reveal_circle(centre, settings.cell / 2, static_cast<FogState>(rows[row][column] - '0')));
        }
    }
    sight = fog;
}

static void add_fog_operations(Operations& table) {
    table["scene.hover"] = hover_in_scene;
    table["scene.box"] = box_in_scene;
    table["fog.setup"] = set_up;
    table["fog.walls"] = fill_walls;
    table["fog.set_walls"] = [](Session& session, const In& in) {
        auto& part = session.part<FogPart>();
        accepted(part.walls.set(get<Bounds>(in["area"]), in["is_wall"].boolean()));
        part.has_walls = true;
        return Json{};
    };
    table["fog.update"] = update;
    table["fog.share"] = [](Session& session, const In& in) {
        Fog& fog = fog_of(session, in["player"]);
        const Fog& other = fog_of(session, in["from"]);
        accepted(get_or(in["explored"], false) ? fog.add_explored_of(other) : fog.add_sight_of(other));
        return Json{};
    };
    table["fog.reveal"] = reveal;
    table["fog.clear"] = [](Session& session, const In& in) {
        fog_of(session, in["player"]).clear();
        return Json{};
    };
    table["fog.cells"] = list_cells;
    table["fog.state_at"] = [](Session& session, const In& in) {
        return object({{"state", fog_of(session, in["player"]).state_at(get<WorldPoint>(in["point"]))}});
    };
    table["fog.states_at"] = [](Session& session, const In& in) {
        const auto points = get<std::vector<WorldPoint>>(in["points"]);
        std::vector<FogState> states(points.size());
        return object({{"states", array(fog_of(session, in["player"]).states_at(points, states))}});
    };
    table["fog.state_in"] = [](Session& session, const In& in) {
        return object({{"state", fog_of(session, in["player"]).state_in(get<Bounds>(in["area"]))}});
    };
    table["fog.image"] = write_image;
    table["fog.save"] = [](Session& session, const In& in) {
        const Fog& fog = fog_of(session, in["player"]);
        std::vector<std::uint8_t> bytes(saved_fog_size(fog));
        bytes.resize(accepted(save_fog(fog, bytes)));
        return object({{"bytes", hex_of(bytes)}});
    };
    table["fog.load"] = [](Session& session, const In& in) {
        accepted(load_fog(fog_of(session, in["player"]), bytes_of(in["bytes"])));
        return Json{};
    };
    table["ghosts.update"] = [](Session& session, const In& in) {
        auto& part = session.part<FogPart>();
        const std::size_t left_out = part.ghosts.update(part.players[0].fog, get<ContactView<Contact>>(in["things"]));
        return list_ghosts(part, {{"left_out", left_out}});
    };
    table["ghosts.remember"] = [](Session& session, const In& in) {
        auto& part = session.part<FogPart>();
        accepted(part.ghosts.remember(get<Contact>(in["ghost"])));
        return list_ghosts(part);
    };
    table["ghosts.clear"] = [](Session& session, const In&) {
        session.part<FogPart>().ghosts.clear();
        return Json{};
    };
}

static const Family fog_family(add_fog_operations);

}  // namespace adapter
