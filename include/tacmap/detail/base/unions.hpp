// MSVC warns at each constructor that leaves a union's other members alone (C4582), and Unreal makes that an error.
// Put these two around a class that holds a union.
#pragma once

#ifdef _MSC_VER
#define TACMAP_DETAIL_BEGIN_UNION __pragma(warning(push)) __pragma(warning(disable : 4582))
#define TACMAP_DETAIL_END_UNION __pragma(warning(pop))
#else
#define TACMAP_DETAIL_BEGIN_UNION
#define TACMAP_DETAIL_END_UNION
#endif
