// Generated from schemas/ by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "basics.hpp"
#include "callouts.hpp"
#include "client.hpp"
#include "common.hpp"
#include "compass.hpp"
#include "draw.hpp"
#include "fog.hpp"
#include "grid.hpp"
#include "map.hpp"
#include "marks.hpp"
#include "motion.hpp"
#include "output.hpp"
#include "overlays.hpp"
#include "radar.hpp"
#include "screen.hpp"
#include "server.hpp"
#include "shapes.hpp"
#include "sheets.hpp"
#include "views.hpp"
#include "worlds.hpp"
