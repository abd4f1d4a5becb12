// The functions of tacmap.h. Include this in exactly one C++17 file of your program.
//
// To change a capacity, define its macro first. impl/capacities.hpp lists them.
// With -fno-exceptions and -fno-rtti, the file needs no C++ run-time library.
#pragma once

#include "impl/alert.hpp"
#include "impl/base.hpp"
#include "impl/border.hpp"
#include "impl/callout.hpp"
#include "impl/callout_draw.hpp"
#include "impl/compass.hpp"
#include "impl/draw.hpp"
#include "impl/fog.hpp"
#include "impl/generated/defaults.hpp"
#include "impl/grid.hpp"
#include "impl/layout.hpp"
#include "impl/map.hpp"
#include "impl/mark.hpp"
#include "impl/mark_style.hpp"
#include "impl/minimap.hpp"
#include "impl/motion.hpp"
#include "impl/navigation.hpp"
#include "impl/overlay.hpp"
#include "impl/panel.hpp"
#include "impl/ping.hpp"
#include "impl/radar.hpp"
#include "impl/shape.hpp"
#include "impl/world.hpp"
#include "tacmap.h"
