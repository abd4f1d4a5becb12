// The client's Minimap, with the topics that it joins.
#pragma once

#include "grid.hpp"
#include "minimap/client.hpp"
#include "minimap/draw_sheet.hpp"
#include "minimap/picking.hpp"
#include "overlay.hpp"
#include "ping.hpp"
#include "shape.hpp"
