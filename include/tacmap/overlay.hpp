// Overlays: owned entries, generations, the ground probe and the trace of a point.
#pragma once

#include "core/version.hpp"  // Comes first, to report too old a standard ahead of other errors.

#include "map.hpp"
#include "overlay/draw_entries.hpp"
#include "overlay/entries.hpp"
#include "overlay/generation.hpp"
#include "overlay/ground.hpp"
#include "overlay/trace.hpp"
