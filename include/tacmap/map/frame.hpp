// The geometry of a view in double, which projection, picking and clipping share. No part of the API.
#pragma once

#include "../detail/geometry/frame.hpp"
#include "../detail/geometry/ground.hpp"
#include "view.hpp"
