// The library's version. The build systems read it from here.
#pragma once

#define TACMAP_VERSION_MAJOR 1
#define TACMAP_VERSION_MINOR 0
#define TACMAP_VERSION_PATCH 0
