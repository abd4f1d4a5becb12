// The compass bar: a strip of bearings across the top of the screen, with marks on it.
#pragma once

#include "core/version.hpp"  // Comes first, to report too old a standard ahead of other errors.

#include "compass/bar.hpp"
#include "compass/bar_view.hpp"
#include "compass/draw.hpp"
