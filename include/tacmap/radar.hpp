// The radar: projection, classification, compass, coordinates, wire fields and the panel.
#pragma once

#include "core/version.hpp"
#include "draw.hpp"
#include "radar/classify.hpp"
#include "radar/compass.hpp"
#include "radar/coordinates.hpp"
#include "radar/panel.hpp"
#include "radar/wire.hpp"
