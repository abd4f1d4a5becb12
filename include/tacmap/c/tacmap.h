// tacmap's C API: minimaps, radars, pings, alerts and callouts, for C99 and any language that can call it.
//
// Link the library `tacmap_c`, or include "implementation.hpp" in one C++ file of your own.
//
// Every call follows the same conventions:
//
// - It returns a tacmap_status, and gives its results through its last arguments. A refused call changes nothing.
// - A pointer may be null only if its name ends in `_or_null`, or if it stands for an array of no items. In a struct,
//   a pointer to another struct may be null too.
// - Fill a struct in with its `_defaults` function, if it has one, and then change what you need. If it begins with
//   `struct_size`, do that before a call writes into it, too.
// - An array is `things` and `things_count`. If structs have a `things_stride`, set it to the size of one.
// - Any struct may gain fields at its end in a later release, which then raises TACMAP_ABI_VERSION. A program that was
//   built for another version than the library's gets TACMAP_ERROR_UNKNOWN_STRUCT_SIZE, and must be rebuilt.
// - A value that may be absent has a flag, `has_thing`.
// - A result of many items goes to your buffer: `things`, `things_capacity` and `things_count`. If that is too small,
//   the call returns TACMAP_ERROR_BUFFER_TOO_SMALL and writes only the count that it needs.
// - Text is UTF-8, with a length in bytes. Text that tacmap writes is followed by a zero byte, which needs room.
// - State lives in your memory: ask its `_size`, and `_init` that many bytes, aligned to TACMAP_STATE_ALIGNMENT.
//   There is nothing to destroy, and memcpy() makes a copy to roll back to.
// - Time is in milliseconds on your own clock. tacmap never allocates, and never calls you back.
#ifndef TACMAP_C_TACMAP_H
#define TACMAP_C_TACMAP_H

#include "alert.h"
#include "base.h"
#include "border.h"
#include "callout.h"
#include "callout_draw.h"
#include "compass.h"
#include "draw.h"
#include "fog.h"
#include "grid.h"
#include "layout.h"
#include "map.h"
#include "mark.h"
#include "mark_style.h"
#include "minimap.h"
#include "motion.h"
#include "navigation.h"
#include "overlay.h"
#include "panel.h"
#include "ping.h"
#include "radar.h"
#include "shape.h"
#include "world.h"

// This comes last, since its macros have the functions' names.
#include "guards.h"

#endif
