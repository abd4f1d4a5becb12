// The grid: cells, labels, normalised positions and the 210 plane; and sheets, the grids of other games.
#pragma once

#include "core/version.hpp"  // Comes first, to report too old a standard ahead of other errors.

#include "core/normalized.hpp"
#include "grid/cells.hpp"
#include "grid/labels.hpp"
#include "grid/plane.hpp"
#include "grid/sheet.hpp"
