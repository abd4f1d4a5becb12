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

--- A new state, such as "minimap". Its memory is Lua's, so there is nothing to free.
function calls.new_state(of, class)
    local size = C["tacmap_" .. of .. "_size"]()
    local memory = ffi.new("uint64_t[?]", math.ceil(size / 8))
    local state = { _type = of, _memory = memory, _pointer = ffi.cast("tacmap_" .. of .. "*", memory) }
    calls.check(C["tacmap_" .. of .. "_init"](state._pointer, size))
    return setmetatable(state, class or calls.classes[of])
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
        if type(value) ~= "table" or value._type ~= of then
            error(("tacmap: %s must be a state of the type %s. Call a method with a colon."):format(name, of), 0)
        end
        table.insert(frame.borrowed, value)
        push(frame, value._pointer)
    elseif role == "array" then
        local items, count = values.items(of, value, frame.borrowed, name)
        push(frame, items)
        push(frame, count)
        if parameter.stride then push(frame, values.sizes[of]) end
    elseif role == "pointer" then
        push(frame, values.new(of, value, frame.borrowed, name))
    else
        push(frame, values.scalar(of, value, name))
    end
end

local function push_result(frame, parameter, room)
    local of = parameter[3]
    local result = { of = of }
    if parameter[2] == "buffer" then
        frame.room = room or (values.sizes[of] == 1 and first_bytes or first_items)
        result.items, result.count = values.allocate(of, frame.room), values.allocate("uint32_t", 1)
        frame.needed = result.count
        push(frame, result.items)
        push(frame, frame.room)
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

-- `frame` holds C's arguments and all that they point at, until the results have been copied.
local function invoke(name, room, ...)
    local frame, taken = { count = 0, borrowed = {}, results = {} }, 0
    for _, parameter in ipairs(api.calls[name]) do
        if parameter[2] == "result" or parameter[2] == "buffer" then
            push_result(frame, parameter, room)
        else
            taken = taken + 1
            push_argument(frame, parameter, (select(taken, ...)))
        end
    end
    if select("#", ...) > taken then
        error(("tacmap: %s takes %d arguments, not %d"):format(name, taken, select("#", ...)), 0)
    end

    local code = C["tacmap_" .. name](unpack(frame, 1, frame.count))
    if api.enumerations.status[code] == "buffer_too_small" and frame.needed and not room then
        -- A refused call has changed nothing. Text needs one byte more than its length.
        return invoke(name, frame.needed[0] + 1, ...)
    end
    calls.check(code, frame.consumed and frame.consumed[0])

    local results = {}
    for i, result in ipairs(frame.results) do
        results[i] = read_result(result)
    end
    return unpack(results, 1, #frame.results)
end

for _, of in ipairs(api.states) do
    local class = {}
    class.__index = class
    calls.classes[of] = class

    -- A copy of an output would share its buffers.
    if of ~= "output" then
        --- A copy to roll back to.
        function class:copy()
            local copy = calls.new_state(of)
            ffi.copy(copy._memory, self._memory, ffi.sizeof(self._memory))
            return copy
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
