// Callouts: team pings that have a sender and a meaning, from the wheel to the server to every teammate's screen.
#pragma once

#include "core/version.hpp"  // First, so that its error is.

#include "callout/client.hpp"
#include "callout/draw.hpp"
#include "callout/draw_wheel.hpp"
#include "callout/server.hpp"
#include "callout/wheel.hpp"
#include "core/axes.hpp"
