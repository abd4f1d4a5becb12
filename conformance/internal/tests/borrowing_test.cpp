// Holds every borrowing type, and every field that borrows, to the one policy of docs/guide/borrowing.md.
// What only draws a warning is in hosts/temporaries.cpp.
#include <array>
#include <string>
#include <tacmap/tacmap.hpp>
#include <type_traits>
#include <vector>

#include "catch.hpp"

using namespace tacmap;

namespace {
template <class View, class Source, class = void>
constexpr bool assigns_in_braces = false;
template <class View, class Source>
constexpr bool
    assigns_in_braces<View, Source, std::void_t<decltype(std::declval<View&>() = {std::declval<Source>()})>> = true;

template <class View, class Source>
constexpr bool takes =
    std::is_convertible_v<Source, View>&& std::is_assignable_v<View&, Source>&& assigns_in_braces<View, Source>;
template <class View, class Source>
constexpr bool never_assigns = !std::is_assignable_v<View&, Source> && !assigns_in_braces<View, Source>;

/// `Owner` frees its elements, `Embedder` has them inside itself, and `Lasting` is another view.
template <class View, class Owner, class Embedder, class Lasting>
constexpr bool lends() {
    static_assert(takes<View, Owner&> && takes<View, Embedder&> && takes<View, Lasting>);
    static_assert(never_assigns<View, Owner> && never_assigns<View, const Owner> && never_assigns<View, Embedder>);
    static_assert(std::is_trivially_copyable_v<View>);
    return true;
}

template <class View, class Item>
constexpr bool lends_items = lends<View, std::vector<Item>, std::array<Item, 2>, Span<Item>>();

template <class View, class Item>
constexpr bool is_read_by_a_call = lends_items<View, Item>&& std::is_convertible_v<std::vector<Item>, View>;

template <class View, class Item>
constexpr bool is_kept =
    lends_items<View, Item> && !std::is_constructible_v<View, std::vector<Item>> &&
    !std::is_constructible_v<View, const std::vector<Item>> && std::is_convertible_v<std::array<Item, 2>, View>;

template <class View, class Item>
constexpr bool is_filled = lends_items<View, Item> && !std::is_constructible_v<View, std::vector<Item>> &&
                           !std::is_constructible_v<View, std::array<Item, 2>>;

template <class View>
constexpr bool is_kept_text = lends<View, std::string, FixedText<8>, std::string_view>() && takes<View, const char*> &&
                              !std::is_constructible_v<View, std::string> && std::is_convertible_v<FixedText<8>, View>;

static_assert(is_read_by_a_call<Span<const Contact>, Contact> && is_read_by_a_call<Bytes, char>);
static_assert(is_filled<Span<Pixel>, Pixel> && is_filled<ArrayView<Pixel>, Pixel>);
static_assert(is_kept<PointView, WorldPoint>);

static_assert(is_kept<decltype(Roster::players), Player>);
static_assert(is_kept<decltype(MapScene::contacts), Contact>);
static_assert(is_kept<decltype(MapScene::ghosts), Contact> && std::is_trivially_copyable_v<FogView>);
static_assert(is_kept<decltype(MapScene::shapes), MapShape>);
static_assert(is_kept<decltype(MarkScene::marks), Mark>);
static_assert(is_kept<decltype(MapShape::points), WorldPoint>);
static_assert(is_kept<decltype(MapShape::triangles), AreaTriangle>);
static_assert(is_kept<decltype(MapShape::hole_starts), std::uint32_t>);
static_assert(is_kept<decltype(MapScene::images), MapImage>);
static_assert(is_kept<decltype(Building::heights), float>);
static_assert(is_kept<decltype(RadarScene::contacts), RadarContact>);
static_assert(is_kept<decltype(RadarScene::marks), RadarMark>);
static_assert(is_kept<decltype(RadarContact::glyph), WholePixel>);
static_assert(is_kept<decltype(Atlas::entries), AtlasEntry>);
static_assert(is_kept<decltype(Font::glyphs), FontGlyph>);
static_assert(is_kept<decltype(CalloutSettings::kinds), CalloutKind>);
static_assert(is_kept<decltype(CalloutWheelSettings::kinds), std::uint8_t>);
static_assert(std::is_constructible_v<MarkView, MarkScene, MarkLayout<>&> &&
              !std::is_constructible_v<MarkView, MarkScene, MarkLayout<>>);
static_assert(std::is_constructible_v<CalloutView, CalloutClient<>&> &&
              !std::is_constructible_v<CalloutView, CalloutClient<>>);

static_assert(is_filled<decltype(ListBuffers::commands), ListCommand>);
static_assert(is_filled<decltype(ListBuffers::points), Pixel>);
static_assert(is_filled<decltype(ListBuffers::uvs), TextureCoordinate>);
static_assert(is_filled<decltype(ListBuffers::text), char>);
static_assert(is_filled<decltype(MeshBuffers<std::uint16_t>::vertices), MeshVertex>);
static_assert(is_filled<decltype(MeshBuffers<std::uint16_t>::indices), std::uint16_t>);
static_assert(is_filled<decltype(MeshBuffers<std::uint16_t>::batches), MeshBatch>);
static_assert(is_filled<decltype(MeshBuffers<std::uint16_t>::records), ListCommand>);
static_assert(is_filled<decltype(MeshBuffers<std::uint16_t>::text), char>);

static_assert(is_kept_text<decltype(Player::name)>);
static_assert(is_kept_text<decltype(Mark::name)>);
static_assert(is_kept_text<decltype(RadarMark::name)>);
static_assert(is_kept_text<decltype(RadarScene::footer_text)>);
static_assert(is_kept_text<decltype(DistanceStyle::suffix)>);
static_assert(is_kept_text<decltype(BorderStyle::north)>);
static_assert(is_kept_text<decltype(BorderStyle::east)>);
static_assert(is_kept_text<decltype(BorderStyle::south)>);
static_assert(is_kept_text<decltype(BorderStyle::west)>);
static_assert(is_kept_text<decltype(CompassBarStyle::names)::value_type>);
static_assert(is_kept_text<decltype(CalloutKind::name)>);
static_assert(is_kept_text<decltype(CalloutKind::sound_key)>);
}  // namespace

TEST_CASE("a kept view points into its container, and serves as a Span or a std::string_view") {
    const std::string town = "Whiterun";
    const std::vector<Mark> marks{{{}, town}, {{}, {town.data(), 5}}, {{}, "Riften"}};
    const Span<const Mark> seen = MarkScene{marks}.marks;
    REQUIRE(seen.size() == 3);
    CHECK(seen.data() == marks.data());
    CHECK(seen[0].name.data() == town.data());
    CHECK(seen[1].name == "White");
    CHECK(seen[1].name != seen[0].name);
    CHECK(std::string(seen[2].name) == "Riften");
}
