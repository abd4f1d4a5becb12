// The grid: cells, labels, normalised positions and the 210 plane.
#pragma once

#include "core/normalized.hpp"
#include "core/version.hpp"
#include "grid/cells.hpp"
#include "grid/labels.hpp"
#include "grid/plane.hpp"
