// The map: projection, zooming and panning, picking, the camera's outline, screen markers and their drawing.
#pragma once

#include "core/version.hpp"
#include "core/wrap.hpp"
#include "draw.hpp"
#include "map/border.hpp"
#include "map/camera.hpp"
#include "map/controller.hpp"
#include "map/draw_contacts.hpp"
#include "map/draw_ground.hpp"
#include "map/marks.hpp"
#include "map/navigation.hpp"
#include "map/picking.hpp"
#include "map/projection.hpp"
#include "map/scale_bar.hpp"
#include "map/screen.hpp"
#include "map/screen_marks.hpp"
