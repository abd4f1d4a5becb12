// Pings: the payload, the ring of active ones, their marker and the limiter.
#pragma once

#include "core/version.hpp"  // First, so that its error is.

#include "core/axes.hpp"
#include "ping/codec.hpp"
#include "ping/limiter.hpp"
#include "ping/marker.hpp"
#include "ping/ring.hpp"
