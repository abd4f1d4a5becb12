-- tacmap.array(): C memory for a crowd, behind tables that check every index and value.
--
-- An item that was read stands for its place, so `items[0].size = 2` changes the array. Once the place is assigned to,
-- the item keeps the values that it had, as one from a list would.
local ffi = require("ffi")
local api = require("tacmap.api")
local values = require("tacmap.values")

local arrays = {}

-- An item's own keys, which no field's name can equal. A reference does not keep its memory alive, so MEMORY does.
local TYPE, STRUCT, MEMORY, PARTS = {}, {}, {}, {}

local Item = {}

local function new_item(of, struct, memory)
    return setmetatable({ [TYPE] = of, [STRUCT] = struct, [MEMORY] = memory, [PARTS] = false }, Item)
end

local function move(item, struct, memory)
    item[STRUCT], item[MEMORY] = struct, memory
    for name, part in pairs(item[PARTS] or {}) do
        move(part, struct[name], memory)
    end
end

-- Gives the item that stands for a place, if there is one, a copy of its own.
local function let_go(items, key)
    local item = items and items[key]
    if not item then return end
    local memory = values.allocate(item[TYPE], 1)
    memory[0] = item[STRUCT]
    move(item, memory[0], memory)
    items[key] = nil
end

-- A field, or the `has_` flag of one.
local function field_of(item, name)
    local fields = values.fields_of[item[TYPE]]
    if fields[name] then return fields[name] end
    local flagged = type(name) == "string" and fields[name:match("^has_(.*)") or false]
    if flagged and flagged[2] == "optional" then return { name, "value", "flag" } end
    error(("tacmap: a %s has no field %s"):format(item[TYPE], tostring(name)), 0)
end

local function read_only(list, name)
    local guard = newproxy(true)
    getmetatable(guard).__index, getmetatable(guard).__len = list, function() return #list end
    getmetatable(guard).__newindex = function() error(("tacmap: assign the whole of %s"):format(name), 0) end
    return guard
end

function Item:__index(key)
    local parts = self[PARTS]
    if parts and parts[key] then return parts[key] end
    local field, struct = field_of(self, key), self[STRUCT]
    local name, of = field[1], field[3]
    if field.length or not api.structs[of] then
        local value = values.read_field(struct, field)
        return type(value) == "table" and read_only(value, name) or value
    end
    if field[2] == "optional" and not struct["has_" .. name] then return nil end
    self[PARTS] = parts or {}
    self[PARTS][name] = self[PARTS][name] or new_item(of, struct[name], self[MEMORY])
    return self[PARTS][name]
end

function Item:__newindex(key, value)
    local field, struct = field_of(self, key), self[STRUCT]
    local name, role, of = field[1], field[2], field[3]
    if role == "optional" and (type(value) == "nil" or (value == false and of ~= "flag")) then
        let_go(self[PARTS], name)
        struct["has_" .. name] = false
    elseif field.length or not api.structs[of] then
        values.write_field(struct, field, value, {})
    else
        local box = values.new(of, value, {}, name)
        let_go(self[PARTS], name)
        ffi.copy(struct[name], box, values.sizes[of])
        if role == "optional" then struct["has_" .. name] = true end
    end
end

-- How values.lua reads an item that is passed as a struct.
values.readers[Item] = function(item) return values.read(item[TYPE], item[STRUCT]) end

local function new_items(made)
    local of, memory, capacity, read = made.of, made.memory, made.capacity, {}
    local function touch(index)
        if type(index) ~= "number" or not (index >= 0 and index < capacity and index % 1 == 0) then
            values.mistake("an index of items", ("from 0 to %d"):format(capacity - 1), index)
        end
        made.lowest, made.highest = math.min(made.lowest, index), math.max(made.highest, index)
    end

    -- Not a table, in which ipairs() would find nothing, and say nothing.
    local items = newproxy(true)
    local access = getmetatable(items)
    function access.__index(_, index)
        if read[index] then return read[index] end
        touch(index)
        if not api.structs[of] then return values.read(of, memory[index]) end
        read[index] = new_item(of, memory[index], memory)
        return read[index]
    end
    function access.__newindex(_, index, value)
        touch(index)
        local box = values.new(of, value, {}, "an item")
        let_go(read, index)
        ffi.copy(memory + index, box, values.sizes[of])
    end
    return items
end

local function has_pointers(of)
    for _, field in ipairs(api.structs[of] or {}) do
        local role = field[2]
        if role ~= "value" and role ~= "optional" and not field.length or has_pointers(field[3]) then return true end
    end
    return false
end

local Array = {}
Array.__index = Array

--- The first `count` items, as a string of bytes.
function Array:bytes()
    local of = values.arrays[self].of
    local memory, count = values.items(of, self, {}, "the array")
    return ffi.string(memory, count * values.sizes[of])
end

--- C memory for many items of a struct, such as "contact", or of a number, such as "uint8_t". A call reads it with no
-- copy. Write to `items[0]` up to `items[capacity - 1]`, which begin with the defaults, and set `count` to how many to
-- use. `unsafe_items` is the same memory with no checks, and is valid only while you hold the array.
function arrays.new(of, capacity)
    if not (api.structs[of] or values.is_number(of)) or has_pointers(of) then
        values.mistake("an array's type", "a number, or a struct with no pointers", of)
    end
    capacity = tonumber(values.scalar("uint32_t", capacity, "capacity"))
    local made = { of = of, memory = values.allocate(of, capacity), capacity = capacity }
    made.lowest, made.highest = math.huge, -1
    local array = setmetatable({ items = new_items(made), unsafe_items = made.memory, count = capacity }, Array)
    values.arrays[array] = made
    return array
end

return arrays
