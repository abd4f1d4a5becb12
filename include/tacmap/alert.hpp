// Alerts: the attack policy, the other producers and the history that the recall key walks.
#pragma once

#include "core/version.hpp"  // Comes first, to report too old a standard ahead of other errors.

#include "alert/attack.hpp"
#include "alert/class_mark.hpp"
#include "alert/contact_class.hpp"
#include "alert/history.hpp"
#include "alert/producers.hpp"
#include "ping.hpp"
