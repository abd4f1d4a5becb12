// Fog of war: what each player has explored and can see, with walls, an image, ghosts and saved games.
#pragma once

#include "core/version.hpp"  // Comes first, to report too old a standard ahead of other errors.

#include "fog/fog.hpp"
#include "fog/ghosts.hpp"
#include "fog/image.hpp"
#include "fog/save.hpp"
