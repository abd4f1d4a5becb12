// tacmap's own types: what they promise the compiler, results, errors, text and capacities.
#include <cstring>
#include <map>
#include <set>
#include <string>
#include <tacmap/tacmap.hpp>
#include <type_traits>

#include "catch.hpp"

using namespace tacmap;

namespace {

template <class... Types>
constexpr bool trivially_copyable = (std::is_trivially_copyable_v<Types> && ...);

template <class... Types>
constexpr bool standard_layout = (std::is_standard_layout_v<Types> && ...);

template <class From, class... Spaces>
constexpr int conversions = (int{std::is_convertible_v<From, Spaces>} + ...);

template <class... Spaces>
constexpr bool convert_only_to_themselves = ((conversions<Spaces, Spaces...> == 1) && ...);

static_assert(trivially_copyable<Minimap<>, Minimap<1, 1, 1>, PingRing<>, AlertHistory<>, QuickPosition, EntryTable<>,
                                 MapPointer, PingModel, PingLimiter<>, AttackPolicy<>, RadarPanel, RadarTick,
                                 ClockWidener, MapProjection, RadarProjection, Grid, Ping, AttackAlert, DrawCommand>);
static_assert(standard_layout<DrawCommand, RectCommand, PolylineCommand, PolygonCommand, TextCommand, SpriteCommand>);
static_assert(convert_only_to_themselves<WorldPoint, WorldPoint3, Pixel, WholePixel, NormalizedPoint, PlanePoint,
                                         RadarOffset, TextureCoordinate>);
static_assert(convert_only_to_themselves<Rect, Bounds>);
static_assert(!std::is_convertible_v<Pixel (&)[2], PointView> &&
              !std::is_convertible_v<WorldPoint (&)[2], Span<Pixel>>);
static_assert(!std::is_convertible_v<const Pixel (&)[2], Span<Pixel>> && !std::is_convertible_v<int (&)[2], Bytes>);
static_assert(sizeof(WorldPoint) == 8 && sizeof(WorldPoint3) == 12 && sizeof(Pixel) == 8 && sizeof(RadarBlip) == 8);
static_assert(!std::is_convertible_v<Result<CellId>, CellId> && !std::is_convertible_v<Result<void>, bool>);
static_assert(*parse_cell("e6") == 54 && cell_label(54)->view() == "E6" && substitute_name("%s!", "A").view() == "A!");

Ping remembered_at(float x) { return *Ping::create({x, 0}, 1, {}, Ping::remember); }

}  // namespace

TEST_CASE("a result holds a value or an error") {
    Result<Pixel> value = Pixel{1, 2};
    REQUIRE(value);
    value->x = 3;
    (*value).y = 4;
    CHECK(value.value_or({}) == Pixel{3, 4});
    static_assert(std::is_same_v<decltype(*Result<Pixel>(Pixel{})), Pixel>, "a temporary must give a copy");

    const Result<Pixel> refused = Error::bad_zoom;
    CHECK_FALSE(refused);
    CHECK(refused.error() == Error::bad_zoom);
    CHECK(refused.value_or({5, 6}) == Pixel{5, 6});

    CHECK(Result<void>{});
    CHECK_FALSE(Result<void>(Error{}));
    CHECK(Result<void>(Error::stale_token).error() == Error::stale_token);
}

TEST_CASE("every error has a sentence of its own and its kind") {
    const std::map<Error, ErrorKind> not_invalid = {{Error::ping_truncated, ErrorKind::truncated},
                                                    {Error::radar_fields_truncated, ErrorKind::truncated},
                                                    {Error::too_many_senders, ErrorKind::full},
                                                    {Error::too_many_players, ErrorKind::full},
                                                    {Error::too_many_entries, ErrorKind::full},
                                                    {Error::stale_handle, ErrorKind::stale},
                                                    {Error::stale_token, ErrorKind::stale},
                                                    {Error::stale_entity, ErrorKind::stale},
                                                    {Error::no_camera, ErrorKind::not_ready},
                                                    {Error::entity_not_ready, ErrorKind::not_ready},
                                                    {Error::area_too_many_corners, ErrorKind::full},
                                                    {Error::buffer_too_small, ErrorKind::full},
                                                    {Error::callout_truncated, ErrorKind::truncated},
                                                    {Error::stale_callout, ErrorKind::stale},
                                                    {Error::too_many_callouts, ErrorKind::full},
                                                    {Error::too_many_muted, ErrorKind::full},
                                                    {Error::callout_of_other_match, ErrorKind::stale},
                                                    {Error::callout_beyond_client, ErrorKind::full},
                                                    {Error::saved_fog_truncated, ErrorKind::truncated},
                                                    {Error::too_many_ghosts, ErrorKind::full}};
    const std::string unknown = describe(static_cast<Error>(255));
    std::set<std::string> sentences;
    for (auto error = Error{}; describe(error) != unknown; error = static_cast<Error>(sentences.size())) {
        const std::string sentence = describe(error);
        INFO(sentence);
        REQUIRE(sentences.insert(sentence).second);
        CHECK((sentence.front() >= 'A' && sentence.front() <= 'Z' && sentence.back() == '.'));
        CHECK(sentence.size() < 256);  // As the C API promises.
        CHECK(kind_of(error) == (not_invalid.count(error) == 1 ? not_invalid.at(error) : ErrorKind::invalid));
    }
    CHECK(sentences.size() > static_cast<std::size_t>(Error::radar_fields_truncated));
}

TEST_CASE("fixed text takes whole characters and stays terminated") {
    FixedText<5> text;
    CHECK(text.empty());
    CHECK(text.append("ab"));
    CHECK_FALSE(text.append("\xF0\x9F\x98\x80"));
    CHECK_FALSE(text.append("\xC3\xA9\xC3\xA9"));
    CHECK(text.view() == "ab\xC3\xA9");
    CHECK(text.append(text.view().substr(0, 1)));
    CHECK(text.append({}));
    CHECK_FALSE(text.append("x"));
    CHECK(std::string(text.c_str()) == "ab\xC3\xA9" + std::string("a"));
    CHECK(std::string_view(text).size() == 5);
}

TEST_CASE("points and colours are equal only in every part") {
    CHECK((WorldPoint{1, 2} != WorldPoint{1, 3} && WorldPoint{1, 2} != WorldPoint{0, 2}));
    CHECK((Pixel{1, 2} != Pixel{1, 3} && Pixel{1, 2} != Pixel{0, 2}));
    CHECK((WholePixel{1, 2} != WholePixel{1, 3} && WholePixel{1, 2} != WholePixel{0, 2}));
    for (const Color color : {Color{0}, Color{255, 0}, Color{255, 255, 0}, Color{255, 255, 255, 0}})
        CHECK(color != Color{});
}

TEST_CASE("a client has the capacities that it is given") {
    Minimap<2, 40, 1> minimap;
    for (int i = 0; i < 50; ++i) minimap.add(remembered_at(static_cast<float>(i)), 0);
    REQUIRE(minimap.pings().live(0).size() == 2);
    CHECK(minimap.pings().live(0)[0].ping.position().x == 48);
    REQUIRE(minimap.history().positions().size() == 40);
    CHECK(minimap.history().positions()[39].x == 10);
    CHECK_FALSE(minimap.entries().get({}));
    CHECK(minimap.entries().add({}));
    CHECK(minimap.entries().add({}).error() == Error::too_many_entries);
    CHECK(minimap.entries().remove({1, 1}).error() == Error::stale_handle);
}

TEST_CASE("a server has the capacities that it is given") {
    Player players[40];
    for (HostId id = 0; id < 40; ++id) players[id].id = id;
    const Roster roster{players, [](HostId from, HostId) { return Alliance{from != 99, true}; }};
    const auto ignore = [](const AttackAlert&) {};
    CHECK(AttackPolicy<39>{}.on_hit({0, 99}, roster, 0, ignore).error() == Error::too_many_players);
    AttackPolicy<40> policy;
    CHECK(policy.on_hit({0, 99}, roster, 0, ignore)->sent == 40);
    CHECK(policy.on_hit({0, 99}, roster, 1, ignore)->cooling == 40);

    CHECK(PingLimiter<1, 2>::create({3, 100}).error() == Error::bad_limit);
    auto limiter = *PingLimiter<1, 2>::create({2, 100});
    CHECK(limiter.admit(1, 0)->admitted);
    CHECK(limiter.admit(2, 99).error() == Error::too_many_senders);
    CHECK(limiter.admit(2, 100)->admitted);
}

TEST_CASE("a client rolls back by a copy of its bytes") {
    Minimap<> minimap;
    minimap.add(remembered_at(1), 0);
    const EntryHandle handle = *minimap.entries().add({});
    unsigned char saved[sizeof minimap];
    std::memcpy(saved, &minimap, sizeof saved);

    REQUIRE(minimap.begin_generation(1));
    minimap.add(remembered_at(2), 0);
    std::memcpy(&minimap, saved, sizeof saved);
    CHECK(minimap.generation() == 0);
    CHECK(minimap.press_recall().camera == WorldPoint{1, 0});
    CHECK(minimap.entries().get(handle));
}
