// How much the C API's state has room for. These size opaque types only, so tacmap.h is the same for any values.
#pragma once

/// Pings that a minimap shows at once.
#ifndef TACMAP_C_PINGS
#define TACMAP_C_PINGS 16
#endif

/// Places in a minimap's history.
#ifndef TACMAP_C_ALERTS
#define TACMAP_C_ALERTS 8
#endif

/// Entries of a minimap.
#ifndef TACMAP_C_ENTRIES
#define TACMAP_C_ENTRIES 32
#endif

/// Players whom an attack policy, a limiter, and a callout server or client keep track of.
#ifndef TACMAP_C_PLAYERS
#define TACMAP_C_PLAYERS 32
#endif

/// Players in the roster that is passed to a call. Each takes 40 bytes of stack during the call.
#ifndef TACMAP_C_ROSTER
#define TACMAP_C_ROSTER (TACMAP_C_PLAYERS > 128 ? TACMAP_C_PLAYERS : 128)
#endif

/// The highest count of a limiter's limit.
#ifndef TACMAP_C_LIMITER_COUNT
#define TACMAP_C_LIMITER_COUNT 16
#endif

/// Live callouts that one player may have.
#ifndef TACMAP_C_CALLOUTS_PER_SENDER
#define TACMAP_C_CALLOUTS_PER_SENDER 8
#endif

/// Marks that a layout has in or near its view at once. The list may be longer.
#ifndef TACMAP_C_LAYOUT_MARKS
#define TACMAP_C_LAYOUT_MARKS 4096
#endif
