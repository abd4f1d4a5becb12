// The protocol's names for tacmap's enumerators, in the order of their values.
#pragma once

#include <array>
#include <tacmap/tacmap.hpp>

namespace adapter {

using namespace tacmap;

template <class... Texts>
constexpr auto listed(Texts... texts) {
    return std::array<const char*, sizeof...(Texts)>{texts...};
}

constexpr auto names_of(ErrorKind) { return listed("invalid", "truncated", "full", "stale", "not_ready"); }
constexpr auto names_of(Axis) { return listed("+x", "-x", "+y", "-y", "+z", "-z"); }
constexpr auto names_of(Layer) {
    return listed("terrain", "fog", "grid", "contacts", "entries", "outline", "pings", "shapes", "callouts", "compass",
                  "wheel");
}
constexpr auto names_of(DrawKind) { return listed("rect", "polyline", "polygon", "text", "sprite"); }
constexpr auto names_of(RecallPrecedence) { return listed("history", "quick_position"); }
constexpr auto names_of(RangeRule) { return listed("from_camera", "from_recent_alerts"); }
constexpr auto names_of(CooldownScope) { return listed("shared", "per_class"); }
constexpr auto names_of(TownRule) { return listed("any_building", "host_decides"); }
constexpr auto names_of(AttackPhase) { return listed("resolved_hit", "swing", "launch"); }
constexpr auto names_of(DamageSource) { return listed("weapon", "spell", "dot", "splash", "script"); }
constexpr auto names_of(FrameShape) { return listed("rect", "circle"); }
constexpr auto names_of(MapFit) { return listed("contain", "stretch", "turned"); }
constexpr auto names_of(MapWrap) { return listed("none", "east_west", "both"); }
constexpr auto names_of(PanLimit) { return listed("frame", "center", "none"); }
constexpr auto names_of(GestureState) { return listed("idle", "pressed", "dragging", "pinching"); }
constexpr auto names_of(ShapeKind) { return listed("route", "area", "zone"); }
constexpr auto names_of(SourceKind) { return listed("none", "entry", "ping", "callout"); }
constexpr auto names_of(ScreenState) { return listed("on_screen", "off_screen", "behind"); }
constexpr auto names_of(TerrainCover) { return listed("bounds", "square"); }
constexpr auto names_of(GridLabels) { return listed("none", "edges", "cells"); }
constexpr auto names_of(EntryKind) { return listed("icon", "range_ring", "direction", "sweep"); }
constexpr auto names_of(EdgeLook) { return listed("arrow", "itself"); }
constexpr auto names_of(Allegiance) { return listed("own", "ally", "enemy", "creep"); }
constexpr auto names_of(ViewerState) { return listed("playing", "observer", "postmortem"); }
constexpr auto names_of(Fellowship) { return listed("none", "member", "leader"); }

constexpr auto names_of(CompletionKind) {
    return listed("construction", "training", "research", "hero_revival", "morph");
}

constexpr auto names_of(ContactClass) {
    return listed("none", "unit", "building", "hero", "gold_mine", "entangled_mine", "haunted_mine",
                  "neutral_building");
}

constexpr auto names_of(RadarColor) {
    return listed(nullptr, "blue", "gold", "white", "purple", "red", "pink", "green", "yellow", "cyan", "bright_green");
}

constexpr auto names_of(RadarGlyph) {
    return listed("none", "point", "box", "x", "plus", "triangle", "inverted_triangle", "xbox", "selection", "player");
}

}  // namespace adapter
