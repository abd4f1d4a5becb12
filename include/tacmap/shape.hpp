// Shapes on a map: routes, areas and zones.
#pragma once

#include "map.hpp"
#include "shape/area.hpp"
#include "shape/draw_shapes.hpp"
#include "shape/progress.hpp"
#include "shape/shape.hpp"
