// The one file of the library tacmap_c. To change a capacity, define its macro for this file.
#include <tacmap/c/implementation.hpp>
