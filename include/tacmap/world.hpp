// Worlds too large for one picture: images on the map, a pyramid of tiles, and the floors of a building.
#pragma once

#include "core/version.hpp"
#include "draw.hpp"
#include "world/floors.hpp"
#include "world/images.hpp"
#include "world/tiles.hpp"
