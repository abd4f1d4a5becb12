-- Loads the shared library: the file that TACMAP_LIBRARY names, or else tacmap_c from the system's search path.
local ffi = require("ffi")
local api = require("tacmap.api")

local path = os.getenv("TACMAP_LIBRARY") or ""
local loaded, library = pcall(ffi.load, path ~= "" and path or "tacmap_c")
if not loaded then
    error(("Cannot load tacmap's library: %s. Set TACMAP_LIBRARY to its path."):format(library), 0)
end

local found, wanted = library.tacmap_abi_version(), api.constants.ABI_VERSION
if found ~= wanted then
    error(("The library has version %d of tacmap's binary interface, and this binding needs %d. "
        .. "Rebuild the library from the same release of tacmap as the binding."):format(found, wanted), 0)
end

return library
