// What the vectors cannot ask of a font: its C++ ways in, large tables, and bytes that are not UTF-8.
#include <algorithm>
#include <string>
#include <tacmap/tacmap.hpp>
#include <vector>

#include "../fuzz/stored.hpp"
#include "catch.hpp"

using namespace tacmap;

namespace fonts_test {
/// A glyph's image starts at its code point, so a vertex says which glyph it belongs to.
FontGlyph glyph_for(std::uint32_t code_point, float advance = 10) {
    const auto u = static_cast<float>(code_point);
    return {code_point, advance, {1, 2, 8, 12}, {u, 0}, {u + 1, 1}};
}

std::vector<FontGlyph> ascii(float advance) {
    std::vector<FontGlyph> glyphs;
    for (std::uint32_t code_point = ' '; code_point < 127; ++code_point)
        glyphs.push_back(glyph_for(code_point, advance));
    return glyphs;
}

template <class Draw>
auto mesh_of(const std::vector<FontGlyph>& glyphs, Draw draw) {
    return fuzz::StoredMesh<std::uint16_t>::of({{}, WhiteTexel{5}, Font{glyphs, 5, 16}}, draw);
}

std::u32string spelt(const std::vector<FontGlyph>& glyphs, std::string_view text) {
    const auto stored = mesh_of(glyphs, [&](auto& mesh) { mesh({Layer::grid, TextCommand{text, {}, 16, {}}}); });
    std::u32string found;
    const Span<const MeshVertex> vertices = stored.mesh.vertices();
    for (std::size_t i = 0; i < vertices.size(); i += 4) found += static_cast<char32_t>(vertices[i].uv.u);
    return found;
}

TEST_CASE("each glyph of a large table with gaps is found, in any order") {
    std::vector<FontGlyph> glyphs = ascii(10);
    for (std::uint32_t code_point = 0x4E00; code_point < 0x9000; code_point += 2)
        glyphs.push_back(glyph_for(code_point));
    for (int pass = 0; pass < 2; ++pass) {
        CHECK(spelt(glyphs, " ~\u4E00\u6C34\u8FFE") == U" ~\u4E00\u6C34\u8FFE");
        CHECK(spelt(glyphs, "a\u4E01").empty());
        std::reverse(glyphs.begin(), glyphs.end());
    }
}

TEST_CASE("a byte that begins no whole character takes the replacement glyph") {
    CHECK(spelt({glyph_for('a'), glyph_for(0xFFFD)},
                "\x80"
                "a\xC3"
                "a\xE4") == U"\uFFFDa\uFFFDa\uFFFD");
}

TEST_CASE("a text has the same triangles whether it starts a batch or joins one") {
    const auto stored = mesh_of(ascii(9.3F), [](auto& mesh) {
        for (int i = 0; i < 2; ++i) mesh({Layer::grid, TextCommand{"Riverwood", {3.7F, 9.1F}, 11, {}}});
    });
    const std::vector<std::string> triangles = stored.triangles();
    REQUIRE(triangles.size() == 36);
    CHECK(std::equal(triangles.begin(), triangles.begin() + 18, triangles.begin() + 18));
}

TEST_CASE("a sink that has a font gets names that are placed by it") {
    const MapProjection projection = *MapProjection::create({{0, 0, 200, 200}, {0, 0, 200, 200}});
    const Mark marks[] = {{{1, {80, 100}, {}, 0}, "ii"}, {{2, {120, 100}, {}, 0}, "ii"}};
    const auto names_at = [&](float advance) {
        const std::vector<FontGlyph> glyphs = ascii(advance);
        int texts = 0;
        const auto count = [&texts](const DrawCommand& command) { texts += command.kind == DrawKind::text ? 1 : 0; };
        draw_marks(projection, {marks}, with_font({glyphs, 0, 10}, count));
        return texts / 2;  // Each has a shadow.
    };
    CHECK(names_at(18) == 2);
    CHECK(names_at(19) == 1);
}

TEST_CASE("a compass bar with its captions is one batch, with no record") {
    const CompassBar bar = *CompassBar::create({{0, 0, 400, 30}});
    CompassMark marks[1];
    marks[0].position = {10, 500};
    marks[0].show_distance = true;
    const auto stored = mesh_of(ascii(10), [&](auto& mesh) { draw_compass_bar(bar, marks, {}, mesh); });
    CHECK(stored.mesh.batches().size() == 1);
    CHECK(stored.mesh.records().empty());
    const Span<const MeshVertex> vertices = stored.mesh.vertices();
    for (const float letter : {float{'N'}, float{'m'}})
        CHECK(std::any_of(vertices.begin(), vertices.end(), [=](const MeshVertex& one) { return one.uv.u == letter; }));
}
}  // namespace fonts_test
