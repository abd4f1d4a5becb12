// The layout of a crowded map: which icons and names show, with fades and clusters.
#pragma once

#include "layout/draw.hpp"
#include "layout/layout.hpp"
#include "layout/picking.hpp"
#include "map.hpp"
