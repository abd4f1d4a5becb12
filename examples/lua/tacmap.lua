-- Minimaps, radars, pings and callouts for games: tacmap's C API through LuaJIT's FFI. docs/guide/lua.md is the guide.
local ffi = require("ffi")
local api = require("tacmap.api")
local arrays = require("tacmap.arrays")
local calls = require("tacmap.calls")
local outputs = require("tacmap.outputs")
local values = require("tacmap.values")

local tacmap = { DrawList = outputs.DrawList, Mesh = outputs.Mesh, array = arrays.new, defaults = values.defaults }

for name, value in pairs(api.constants) do
    tacmap[name] = value
end

for name, call in pairs(calls.functions) do
    tacmap[name] = call
end

for _, name in ipairs(api.states) do
    if name ~= "output" then
        local pascal_case = ("_" .. name):gsub("_(%l)", string.upper)
        tacmap[pascal_case] = function(...) return calls.new_state(name, nil, ...) end
    end
end

--- Positions for the calls that take many, from a list of { x, y } or { x, y, z }, in order or by name.
-- `axes` says which numbers are east, north and up, and `origin` is subtracted from each position. Both may be nil.
function tacmap.points(positions, axes, origin)
    local count = values.length(positions, "positions")
    local x, y, z = ffi.new("double[?]", count), ffi.new("double[?]", count), ffi.new("double[?]", count)
    for i = 1, count do
        local vector = values.new("vector", positions[i], {}, "position")
        x[i - 1], y[i - 1], z[i - 1] = vector[0].x, vector[0].y, vector[0].z
    end
    return { x = x, y = y, z = z, count = count, stride = 8, doubles = true, axes = axes, origin = origin }
end

return tacmap
