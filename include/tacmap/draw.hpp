// Where draw commands go. Every draw call takes a sink, a DrawList or a Mesh as its last argument.
// A sink is anything that can be called with a `const DrawCommand&`.
#pragma once

#include "core/version.hpp"  // Comes first, to report too old a standard ahead of other errors.

#include "core/distance.hpp"
#include "core/draw.hpp"
#include "core/font.hpp"
#include "draw/list.hpp"
#include "draw/list_buffers.hpp"
#include "draw/mesh.hpp"
#include "draw/with_font.hpp"
