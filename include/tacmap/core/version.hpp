// The library's version. The build systems read it from here. This header also checks for C++17.
#pragma once

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 201703L
#error "tacmap needs C++17: compile with -std=c++17 or /std:c++17"
#endif

#define TACMAP_VERSION_MAJOR 1
#define TACMAP_VERSION_MINOR 2
#define TACMAP_VERSION_PATCH 0
