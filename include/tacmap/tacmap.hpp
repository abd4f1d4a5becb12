// All of tacmap: minimaps, radars, pings and attack alerts.
#pragma once

#include "alert.hpp"
#include "callout.hpp"
#include "compass.hpp"
#include "draw.hpp"
#include "fog.hpp"
#include "grid.hpp"
#include "layout.hpp"
#include "map.hpp"
#include "minimap.hpp"
#include "overlay.hpp"
#include "ping.hpp"
#include "radar.hpp"
#include "shape.hpp"
#include "world.hpp"
