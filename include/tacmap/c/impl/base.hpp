// The functions of base.h.
#pragma once

#include "../../core/axes.hpp"
#include "../../core/color.hpp"
#include "../../core/point_view.hpp"
#include "../../core/time.hpp"
#include "../../core/version.hpp"
#include "../../core/wrap.hpp"
#include "call.hpp"
#include "generated/base.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

/// The Error that a status stands for. One that this version does not know is past the last.
inline Error error_of(tacmap_status status) {
    const bool in_range = status >= TACMAP_ERROR_POINT_NOT_FINITE && status < TACMAP_ERROR_POINT_NOT_FINITE + UINT8_MAX;
    return static_cast<Error>(in_range ? status - TACMAP_ERROR_POINT_NOT_FINITE : UINT8_MAX);
}

inline std::string_view sentence_of(tacmap_status status) {
    switch (status) {
        case TACMAP_OK: return "The call succeeded.";
        case TACMAP_ERROR_NULL_POINTER: return "A pointer that the call needs is null.";
        case TACMAP_ERROR_MISALIGNED: return "A pointer is not aligned for what it points to.";
        case TACMAP_ERROR_UNKNOWN_STRUCT_SIZE:
            return "The program's structs are not laid out as the library's are. Rebuild it with this library's "
                   "headers. "
                   "If it has them, a struct did not start from its _defaults function, or a stride is not the size of "
                   "one item.";
        case TACMAP_ERROR_BUFFER_TOO_SMALL:
            return "The buffer is too small. State needs as many bytes as its _size function gives, and a packet of "
                   "callouts needs 128. A call with many results writes the count that it needs.";
        case TACMAP_ERROR_NOT_INITIALISED: return "The state was never initialised, or is state of another type.";
        case TACMAP_ERROR_OUTPUT_FULL: return "The list or mesh ran out of room, and kept only the commands that fit.";
        case TACMAP_ERROR_WRONG_COUNT: return "An array has more or fewer items than the call takes.";
        default: return describe(error_of(status));
    }
}

TACMAP_CALL tacmap_status tacmap_status_text(tacmap_status status, char* text, uint32_t text_capacity,
                                             uint32_t* text_length) {
    return call(TextBuffer{text, text_capacity, text_length}, sentence_of, status);
}

TACMAP_CALL tacmap_status tacmap_status_kind(tacmap_status status, tacmap_error_kind* kind) {
    return call(kind, [&] { return status == TACMAP_ERROR_OUTPUT_FULL ? ErrorKind::full : kind_of(error_of(status)); });
}

TACMAP_CALL uint32_t tacmap_abi_version() { return TACMAP_ABI_VERSION; }

TACMAP_C_NO_TWIN(tacmap_version);
TACMAP_C_NO_TWIN(tacmap_capacities);

TACMAP_CALL tacmap_status tacmap_library_version(tacmap_version* version) {
    return call(checked(version), [&] {
        *version = {TACMAP_VERSION_MAJOR, TACMAP_VERSION_MINOR, TACMAP_VERSION_PATCH};
    });
}

TACMAP_CALL tacmap_status tacmap_capacities_defaults(tacmap_capacities* value, uint32_t size) {
    const tacmap_status status =
        first_of(check_address(value, alignof(tacmap_capacities)), check_size<tacmap_capacities>(size));
    if (status != TACMAP_OK) return status;
    *value = {size,
              TACMAP_C_PINGS,
              TACMAP_C_ALERTS,
              TACMAP_C_ENTRIES,
              TACMAP_C_PLAYERS,
              TACMAP_C_ROSTER,
              TACMAP_C_LIMITER_COUNT,
              TACMAP_C_CALLOUTS_PER_SENDER,
              TACMAP_C_LAYOUT_MARKS};
    return TACMAP_OK;
}

TACMAP_CALL tacmap_status tacmap_library_capacities(tacmap_capacities* capacities) {
    return call(checked(capacities), [&] { return tacmap_capacities_defaults(capacities, capacities->struct_size); });
}

/// A tacmap_vector, as Axes takes it.
struct HostVector {
    double x = 0, y = 0, z = 0;
};

TACMAP_C_TWIN(tacmap_point, WorldPoint) { pair_equal_names(copy, c, cpp); }
TACMAP_C_TWIN(tacmap_point3, WorldPoint3) { pair_equal_names(copy, c, cpp); }
TACMAP_C_TWIN(tacmap_vector, HostVector) { pair_equal_names(copy, c, cpp); }

TACMAP_CALL tacmap_status tacmap_nearest_copy(const tacmap_point* point, const tacmap_point* viewer,
                                              const tacmap_wrap_period* wrap, tacmap_point* nearest) {
    return call(nearest, nearest_copy, point, viewer, wrap);
}

TACMAP_C_TWIN(tacmap_axes, Axes) {
    Axis east = cpp.east();
    Axis north = cpp.north();
    Axis up = cpp.up();
    copy(c.east, east);
    copy(c.north, north);
    copy(c.up, up);
    copy.keep(Axes::create(east, north, up), cpp);
}

TACMAP_C_NO_TWIN(tacmap_engine);

TACMAP_CALL tacmap_status tacmap_axes_of(tacmap_engine engine, tacmap_axes* axes) {
    constexpr Axes presets[] = {Axes::z_up(), Axes::unity(), Axes::godot(), Axes::unreal(), Axes::three_js()};
    if (engine < 0 || engine > TACMAP_ENGINE_THREE_JS) return TACMAP_ERROR_BAD_ENUM;
    return call(axes, [&] { return presets[engine]; });
}

TACMAP_CALL tacmap_status tacmap_axes_to_world(const tacmap_axes* axes, const tacmap_vector* vector,
                                               const tacmap_vector* origin_or_null, tacmap_point3* point) {
    const auto convert = [](const Axes& its, HostVector at, std::optional<HostVector> origin) {
        return origin ? its.to_world(at, *origin) : its.to_world(at);
    };
    return call(point, convert, axes, vector, or_none(origin_or_null));
}

TACMAP_CALL tacmap_status tacmap_axes_to_host(const tacmap_axes* axes, const tacmap_point3* point,
                                              tacmap_vector* vector) {
    const auto convert = [](const Axes& its, WorldPoint3 at) {
        const auto host = its.to_host<WorldPoint3>(at);
        return HostVector{detail::wide(host.x), detail::wide(host.y), detail::wide(host.z)};
    };
    return call(vector, convert, axes, point);
}

TACMAP_CALL tacmap_status tacmap_axes_heading(const tacmap_axes* axes, const tacmap_vector* forward,
                                              tacmap_flag* has_heading, float* heading) {
    return call(Maybe{has_heading, heading}, &Axes::heading<HostVector>, axes, forward);
}

TACMAP_C_TWIN(tacmap_points, PointView) {
    Axes axes;
    copy(c.axes, axes);
    if (!copy.passes(c.count > 0 ? check_address(c.x, 1) : TACMAP_OK)) return;
    const auto view_of = [&](auto real) {
        using Lane = const decltype(real)*;
        return PointView::strided(static_cast<Lane>(c.x), static_cast<Lane>(c.y), static_cast<Lane>(c.z), c.count,
                                  c.stride, axes);
    };
    cpp = (c.doubles != 0 ? view_of(0.0) : view_of(0.0F)).relative_to(c.origin.x, c.origin.y, c.origin.z);
}

/// Calls `visit(PointView, first)` for slices of at most `Size` points, whose results then fit on the stack.
template <std::size_t Size, class Visit>
void for_each_slice(const PointView& points, Visit visit) {
    for (std::size_t first = 0; first < points.size(); first += Size) visit(points.slice(first, Size), first);
}

/// An item of a batch says itself whether it is there, in its `valid`.
template <class C, class Cpp, class = decltype(C::valid)>
void pair_fields(Copy& copy, C& c, std::optional<Cpp>& cpp) {
    if (cpp) copy(c, *cpp);
}

inline Taken<Bytes> bytes_of(const std::uint8_t* first, std::uint32_t count) {
    return {check_array(first, count), Bytes(first, count)};
}

TACMAP_CALL tacmap_status tacmap_to_millis(float seconds, int64_t* ms) { return call(ms, to_millis, seconds); }

TACMAP_C_STATE(tacmap_clock, ClockWidener);

TACMAP_CALL uint32_t tacmap_clock_size() { return size_of<tacmap_clock>(); }

TACMAP_CALL tacmap_status tacmap_clock_init(tacmap_clock* clock, uint32_t size) { return initialise(clock, size); }

TACMAP_CALL tacmap_status tacmap_clock_widen(tacmap_clock* clock, uint32_t ticks, int64_t* now) {
    return call(now, &ClockWidener::widen, clock, ticks);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
