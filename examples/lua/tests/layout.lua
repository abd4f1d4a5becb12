-- Prints C that compiles only if every struct has the same size and offsets in the header as it has in LuaJIT.
local ffi = require("ffi")
local api = require("tacmap.api")

local function assert_in_c(expression, value)
    print(('_Static_assert(%s == %d, "LuaJIT differs from the header");'):format(expression, value))
end

print("#include <stddef.h>\n#include <tacmap/c/tacmap.h>")
assert(next(api.structs))
for name, fields in pairs(api.structs) do
    local struct = "tacmap_" .. name
    assert_in_c(("sizeof(%s)"):format(struct), ffi.sizeof(struct))
    for _, field in ipairs(fields) do
        assert_in_c(("offsetof(%s, %s)"):format(struct, field[1]), ffi.offsetof(struct, field[1]))
    end
end
