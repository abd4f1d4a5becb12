-- Makes a Lua function of each call that api.lua describes, and a class of each kind of state.
local ffi = require("ffi")
local api = require("tacmap.api")
local C = require("tacmap.library")
local values = require("tacmap.values")

local calls = { functions = {}, classes = {} }

-- The room that a buffer has at first. For bytes it is also the size of a server's packet, which fits one datagram.
local first_bytes, first_items = 1200, 16

local Refusal = { __tostring = function(refusal) return "tacmap: " .. refusal.message end }

--- Raises a status other than success as an error, which has `status`, `kind` and `message`.
function calls.check(code, consumed)
    if code == 0 then return end
    local status = api.enumerations.status[code]
    error(setmetatable({
        status = status or code,
        kind = status and calls.functions.status_kind(status),
        message = status and calls.functions.status_text(status) or "status " .. code,
        consumed = consumed,
    }, Refusal))
end

local function push(frame, value)
    frame.count = frame.count + 1
    frame[frame.count] = value
end

local function push_argument(frame, parameter, value)
    local name, role, of = parameter[1], parameter[2], parameter[3]
    if type(value) == "nil" and parameter.maybe then
        push(frame, nil)
    elseif role == "state" then
        push(frame, values.state(of, value, frame.borrowed, name))
    elseif role == "array" then
        local items, count = values.items(of, value, frame.borrowed, name, parameter.changed)
        push(frame, items)
        push(frame, count)
        if parameter.stride then push(frame, values.sizes[of]) end
    elseif role == "pointer" then
        push(frame, values.new(of, value, frame.borrowed, name))
    else
        push(frame, values.scalar(of, value, name))
    end
end

local function push_result(frame, parameter, rooms)
    local of = parameter[3]
    local result = { of = of }
    if parameter[2] == "buffer" then
        local room = rooms and rooms[#frame.results + 1] or values.sizes[of] == 1 and first_bytes or first_items
        result.items, result.count = values.allocate(of, room), values.allocate("uint32_t", 1)
        push(frame, result.items)
        push(frame, room)
        if parameter.stride then push(frame, values.sizes[of]) end
        push(frame, result.count)
    else
        result.items, result.present = values.allocate(of, 1), parameter.maybe and values.allocate("flag", 1)
        if parameter[1] == "consumed" and of == "uint32_t" then frame.consumed = result.items end
        if result.present then push(frame, result.present) end
        push(frame, result.items)
    end
    table.insert(frame.results, result)
end

local function read_result(result)
    if result.count then
        return values.read_items(result.of == "uint8_t" and "char" or result.of, result.items, result.count[0])
    elseif not result.present or result.present[0] then
        return values.read(result.of, result.items[0])
    end
end

-- The room that each buffer asked for. Text needs one byte more than its length.
local function rooms_for(results)
    local rooms = {}
    for i, result in ipairs(results) do
        rooms[i] = result.count and result.count[0] > 0 and result.count[0] + 1 or nil
    end
    return next(rooms) and rooms
end

-- `frame` holds C's arguments and all that they point at, until the results have been copied.
local function frame_for(name, rooms, ...)
    local frame, taken = { count = 0, borrowed = {}, results = {} }, 0
    for _, parameter in ipairs(api.calls[name] or api.makers[name]) do
        if parameter[2] == "result" or parameter[2] == "buffer" then
            push_result(frame, parameter, rooms)
        else
            taken = taken + 1
            push_argument(frame, parameter, (select(taken, ...)))
        end
    end
    if select("#", ...) > taken then
        error(("tacmap: %s takes %d arguments, not %d"):format(name, taken, select("#", ...)), 0)
    end
    return frame
end

local function invoke(name, rooms, ...)
    local frame = frame_for(name, rooms, ...)
    local code = C["tacmap_" .. name](unpack(frame, 1, frame.count))
    if api.enumerations.status[code] == "buffer_too_small" and not rooms and rooms_for(frame.results) then
        return invoke(name, rooms_for(frame.results), ...) -- A refused call has changed nothing.
    end
    calls.check(code, frame.consumed and frame.consumed[0])

    local results = {}
    for i, result in ipairs(frame.results) do
        results[i] = read_result(result)
    end
    return unpack(results, 1, #frame.results)
end

-- A state's `_size` takes some of the arguments that its `_init` takes after the state and the size.
local function size_of(of, ...)
    local name, given, wanted = of .. "_size", {}, { count = 0 }
    for i, parameter in ipairs(api.makers[of .. "_init"]) do
        if i > 2 then given[parameter[1]] = (select(i - 2, ...)) end
    end
    for _, parameter in ipairs(api.makers[name]) do
        if parameter[2] ~= "result" then push(wanted, given[parameter[1]]) end
    end
    if wanted.count < #api.makers[name] then return invoke(name, nil, unpack(wanted, 1, wanted.count)) end
    local frame = frame_for(name, nil, unpack(wanted, 1, wanted.count))
    return C["tacmap_" .. name](unpack(frame, 1, frame.count))
end

--- A new state, such as "minimap". Its memory is Lua's, so there is nothing to free.
function calls.new_state(of, class, ...)
    local size = size_of(of, ...)
    local state = { _type = of, _memory = ffi.new("uint64_t[?]", math.ceil(size / 8)) }
    invoke(of .. "_init", nil, state, size, ...)
    return setmetatable(state, class or calls.classes[of])
end

for _, of in ipairs(api.states) do
    local class = {}
    class.__index = class
    calls.classes[of] = class

    -- A copy of an output would share its buffers.
    if of ~= "output" then
        --- A copy to roll back to.
        function class:copy()
            local bytes = ffi.sizeof(self._memory)
            local copy = { _type = of, _memory = ffi.new("uint64_t[?]", bytes / 8) }
            ffi.copy(copy._memory, self._memory, bytes)
            return setmetatable(copy, getmetatable(self))
        end
    end
end

for name, call in pairs(api.calls) do
    -- An output goes on using its buffers, so only outputs.lua, which keeps them alive, makes these two calls.
    if name ~= "output_use_list" and name ~= "output_use_mesh" then
        local home = call.method and calls.classes[call[1][3]] or calls.functions
        home[call.method or name] = function(...) return invoke(name, nil, ...) end
    end
end

return calls
