// Alerts: the attack policy, the other producers and the history that the recall key walks.
#pragma once

#include "alert/attack.hpp"
#include "alert/contact_class.hpp"
#include "alert/history.hpp"
#include "alert/producers.hpp"
#include "ping.hpp"
