-- Turns Lua values into C's, and back.
--
-- The collector does not follow pointers that lie in C memory. So whatever a struct is made to point at is also put in
-- a table, `borrowed`, which the caller holds for as long as C reads the struct. What comes back from C is copied into
-- plain tables, so no result points at anything.
local ffi = require("ffi")
local api = require("tacmap.api")
local C = require("tacmap.library")

local values = {}

local function memoized(make)
    return setmetatable({}, { __index = function(made, key)
        made[key] = make(key)
        return made[key]
    end })
end

local array_types = memoized(function(of)
    local ours = api.structs[of] or api.enumerations[of] or of == "flag"
    return ffi.typeof((ours and "tacmap_" or "") .. of .. "[?]")
end)

--- The bytes in one item of a type.
values.sizes = memoized(function(of) return ffi.sizeof(array_types[of], 1) end)

-- A struct's fields, by name and by position.
local fields_of = memoized(function(of)
    local fields = {}
    for position, field in ipairs(api.structs[of]) do
        fields[position], fields[field[1]] = field, field
    end
    return fields
end)

local numbers_of = memoized(function(of)
    local numbers = {}
    for number, name in pairs(api.enumerations[of]) do
        numbers[name] = number
    end
    return numbers
end)

-- An integer type's least value, and the first that is too large.
local ranges = {}
for _, bits in ipairs({ 8, 16, 32, 64 }) do
    ranges["int" .. bits .. "_t"] = { -2 ^ (bits - 1), 2 ^ (bits - 1) }
    ranges["uint" .. bits .. "_t"] = { 0, 2 ^ bits }
end

local function mistake(name, wanted, given)
    local shown = type(given) == "string" and ("%q"):format(given) or tostring(given)
    error(("tacmap: %s must be %s, not %s"):format(name, wanted, shown), 0)
end

local function count_field(name, of) return name .. (of == "char" and "_length" or "_count") end

--- A C array of `count` items that have tacmap's defaults, or else are zero.
function values.allocate(of, count)
    local items = array_types[of](count)
    if api.structs[of] and api.structs[of].has_defaults then
        local fill = C["tacmap_" .. of .. "_defaults"]
        for i = 0, count - 1 do
            assert(fill(items + i, values.sizes[of]) == 0, "tacmap: the library is older than this binding")
        end
    end
    return items
end

--- A number, a flag or an enumerator's name as C takes it. The FFI alone would wrap or cut a number that does not fit.
function values.scalar(of, value, name)
    if api.enumerations[of] then
        if type(value) == "number" then return values.scalar("int32_t", value, name) end
        local numbers = numbers_of[of]
        if numbers[value] then return numbers[value] end
        local names = {}
        for known in pairs(numbers) do
            names[#names + 1] = known
        end
        table.sort(names)
        mistake(name, "one of " .. table.concat(names, ", "), value)
    elseif of == "flag" then
        if type(value) ~= "boolean" then mistake(name, "true or false", value) end
    elseif type(value) ~= "number" then
        if not (type(value) == "cdata" and ffi.istype(of, value)) then mistake(name, "a number", value) end
    elseif ranges[of] and not (value % 1 == 0 and value >= ranges[of][1] and value < ranges[of][2]) then
        mistake(name, "a whole number that fits " .. of, value)
    end
    return value
end

local write_field

-- Sets owner[key]. A struct keeps the values of the fields that the table leaves out.
local function write(owner, key, of, value, borrowed, name)
    if not api.structs[of] then
        owner[key] = values.scalar(of, value, name)
        return
    end
    if type(value) ~= "table" then mistake(name, "a table", value) end
    local struct, fields = owner[key], fields_of[of]
    if of == "color" then struct.a = 255 end
    for field, given in pairs(value) do
        if not fields[field] then error(("tacmap: a %s has no field %s"):format(of, tostring(field)), 0) end
        write_field(struct, fields[field], given, borrowed)
    end
end

--- One value in new C memory, as an array of one item.
function values.new(of, value, borrowed, name)
    local box = values.allocate(of, 1)
    borrowed[#borrowed + 1] = box
    write(box, 0, of, value, borrowed, name)
    return box
end

-- What values.array() has made. It is kept apart from the arrays, where a caller could change it.
local made_arrays = setmetatable({}, { __mode = "k" })

local function has_pointers(of)
    for _, field in ipairs(api.structs[of] or {}) do
        local role = field[2]
        if role ~= "value" and role ~= "optional" and not field.length or has_pointers(field[3]) then return true end
    end
    return false
end

--- C memory for many items of a struct, such as "contact", which a call reads with no copy.
-- Write to `items[0]` up to `items[capacity - 1]`, which begin with the defaults, and set `count` to how many to use.
-- Refuses a struct that holds a pointer, since nothing would keep its target alive.
function values.array(of, capacity)
    if not api.structs[of] or has_pointers(of) then mistake("an array's type", "a struct with no pointers", of) end
    local array = { items = values.allocate(of, values.scalar("uint32_t", capacity, "capacity")), count = capacity }
    made_arrays[array] = { of = of, items = array.items, capacity = capacity }
    return array
end

--- A pointer and a count for a list, for a values.array(), or for a string of text or bytes.
function values.items(of, list, borrowed, name)
    if type(list) == "string" and (of == "char" or of == "uint8_t") then
        borrowed[#borrowed + 1] = list
        return list, #list
    end
    if of == "char" then mistake(name, "a string", list) end
    if type(list) ~= "table" then mistake(name, "a list", list) end
    local made = made_arrays[list]
    if made then
        if made.of ~= of then mistake(name, "an array of " .. of, made.of) end
        local count = values.scalar("uint32_t", list.count, "count")
        if count > made.capacity then mistake("count", "at most " .. made.capacity, count) end
        borrowed[#borrowed + 1] = made.items
        return made.items, count
    end
    if #list == 0 and next(list) ~= nil then mistake(name, "a list", "a table of named fields") end
    local items = values.allocate(of, #list)
    borrowed[#borrowed + 1] = items
    for i = 1, #list do
        write(items, i - 1, of, list[i], borrowed, name)
    end
    return items, #list
end

function write_field(struct, field, value, borrowed)
    local name, role, of = field[1], field[2], field[3]
    if field.length then
        local items, count = values.items(of, value, borrowed, name)
        if count > field.length or (role == "value" and count < field.length) then
            mistake(name .. "'s length", (role == "value" and "" or "at most ") .. field.length, count)
        end
        ffi.copy(struct[name], items, count * values.sizes[of])
        if role == "array" then struct[count_field(name, of)] = count end
    elseif of == "void" then
        if type(value) ~= "cdata" then mistake(name, "FFI memory", value) end
        borrowed[#borrowed + 1] = value
        struct[name] = value
    elseif role == "array" then
        struct[name], struct[count_field(name, of)] = values.items(of, value, borrowed, name)
        if field.stride then struct[name .. "_stride"] = values.sizes[of] end
    elseif role == "pointer" then
        struct[name] = value and values.new(of, value, borrowed, name) or nil
    elseif role == "optional" and value == false and of ~= "flag" then
        struct["has_" .. name] = false
    else
        write(struct, name, of, value, borrowed, name)
        if role == "optional" then struct["has_" .. name] = true end
    end
end

--- A copy of `count` C items, as a list, or for text as a string.
function values.read_items(of, items, count)
    if of == "char" then return ffi.string(items, count) end
    local list = {}
    for i = 1, count do
        list[i] = values.read(of, items[i - 1])
    end
    return list
end

local function read_field(struct, field)
    local name, role, of = field[1], field[2], field[3]
    local value = struct[name]
    if role == "array" then
        return value ~= nil and values.read_items(of, value, struct[count_field(name, of)]) or nil
    elseif field.length then
        return values.read_items(of, value, field.length)
    elseif role == "pointer" then
        return value ~= nil and values.read(of, value[0]) or nil
    elseif role == "value" or (role == "optional" and struct["has_" .. name]) then
        return values.read(of, value)
    end
end

--- A copy of a C value. A 64-bit integer becomes a Lua number if that can hold it exactly.
function values.read(of, value)
    if api.structs[of] then
        local copy = {}
        for _, field in ipairs(api.structs[of]) do
            copy[field[1]] = read_field(value, field)
        end
        return copy
    elseif api.enumerations[of] then
        return api.enumerations[of][value] or value
    elseif type(value) == "cdata" and math.abs(tonumber(value)) < 2 ^ 53 then
        return tonumber(value)
    end
    return value
end

--- The values that a struct, such as "map_view", has in the fields that you leave out.
function values.defaults(of)
    if not api.structs[of] then mistake("the type", "the name of a struct", of) end
    local box = values.allocate(of, 1)
    return values.read_items(of, box, 1)[1]
end

return values
