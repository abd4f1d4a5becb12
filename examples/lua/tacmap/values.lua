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
values.fields_of = fields_of

local numbers_of = memoized(function(of)
    local numbers = {}
    for number, name in pairs(api.enumerations[of]) do
        numbers[name] = number
    end
    return numbers
end)

-- An integer type's least value, and the first that is too large.
local ranges = {}
for _, bits in ipairs({ 8, 16, 32 }) do
    ranges["int" .. bits .. "_t"] = { -2 ^ (bits - 1), 2 ^ (bits - 1) }
    ranges["uint" .. bits .. "_t"] = { 0, 2 ^ bits }
end
-- A larger Lua number has been rounded already, so two ids may have become one.
ranges.int64_t, ranges.uint64_t = { 1 - 2 ^ 53, 2 ^ 53 }, { 0, 2 ^ 53 }

function values.is_number(of) return ranges[of] ~= nil or of == "float" or of == "double" end

local function mistake(name, wanted, given)
    local shown = type(given) == "string" and ("%q"):format(given) or tostring(given)
    error(("tacmap: %s must be %s, not %s"):format(name, wanted, shown), 0)
end
values.mistake = mistake

local function count_field(name, of) return name .. (of == "char" and "_length" or "_count") end

--- A C array of `count` items that have tacmap's defaults, or else are zero.
function values.allocate(of, count)
    local items = array_types[of](count)
    if api.structs[of] and api.structs[of].has_defaults then
        local fill = C["tacmap_" .. of .. "_defaults"]
        for i = 0, count - 1 do
            assert(fill(items + i, values.sizes[of]) == 0, "tacmap: rebuild the library for this binding")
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
        local wide = ranges[of][2] == 2 ^ 53 and ", written with LL or ULL from 2^53 up" or ""
        mistake(name, "a whole number that fits " .. of .. wide, value)
    end
    return value
end

local write_field

--- For the metatable of an object that stands for a struct, a function that gives its fields as a plain table.
values.readers = {}

-- C would read past the end of an axis that has fewer numbers than `count`.
local function check_axes(points, given)
    for _, axis in ipairs({ "x", "y", "z" }) do
        local memory = given[axis]
        local needed = (points.count - 1) * points.stride + (points.doubles and 8 or 4)
        local is_array = memory and not tostring(ffi.typeof(memory)):find("*", 1, true)
        if points.count > 0 and is_array and ffi.sizeof(memory) < needed then
            mistake("count", "at most the number of positions", points.count)
        end
    end
end

-- Sets owner[key]. A struct keeps the values of the fields that the table leaves out.
local function write(owner, key, of, value, borrowed, name)
    if not api.structs[of] then
        owner[key] = values.scalar(of, value, name)
        return
    end
    if type(value) ~= "table" then mistake(name, "a table", value) end
    local struct, fields, class = owner[key], fields_of[of], getmetatable(value)
    if values.readers[class] then value, class = values.readers[class](value), nil end
    if of == "color" then struct.a = 255 end
    for place, given in next, value do
        local field = fields[place]
        if field then
            if place ~= field[1] and type(rawget(value, field[1])) ~= "nil" then
                error(("tacmap: a %s has %s twice, by name and in order"):format(of, field[1]), 0)
            end
            write_field(struct, field, given, borrowed)
        elseif place ~= "__index" then
            error(("tacmap: a %s has no field %s"):format(of, tostring(place)), 0)
        end
    end
    for position, field in ipairs(class ~= nil and fields or {}) do
        if type(rawget(value, field[1])) == "nil" and type(rawget(value, position)) == "nil" then
            local inherited = value[field[1]]
            if type(inherited) == "nil" then inherited = value[position] end
            if type(inherited) ~= "nil" then write_field(struct, field, inherited, borrowed) end
        end
    end
    if of == "points" then check_axes(struct, value) end
end

--- One value in new C memory, as an array of one item.
function values.new(of, value, borrowed, name)
    local box = values.allocate(of, 1)
    borrowed[#borrowed + 1] = box
    write(box, 0, of, value, borrowed, name)
    return box
end

--- What lies behind each tacmap.array(). It is kept apart from the array, where a caller could change it.
values.arrays = setmetatable({}, { __mode = "k" })

--- How many items a list has. Refuses one with holes or named items, some of which `#` and ipairs() would miss.
function values.length(list, name)
    if type(list) ~= "table" then mistake(name, "a list", list) end
    if type(list[0]) ~= "nil" then mistake(name, "a list that counts from 1", "one with an item 0") end
    local length = 0
    while type(list[length + 1]) ~= "nil" do
        length = length + 1
    end
    for key, item in next, list do
        if type(key) ~= "number" then
            local is_item = length == 0 or type(item) == type(list[1])
            local is_count = key == "n" and item == length
            if is_item and not is_count then
                local message = "tacmap: %s must be a list, not a table of named fields such as %s"
                error(message:format(name, tostring(key)), 0)
            end
        elseif not (key >= 1 and key <= length and key % 1 == 0) then
            error(("tacmap: %s has a hole: there is an item %s, but no item %d"):format(name, key, length + 1), 0)
        end
    end
    return length
end

local function items_of_array(of, array, borrowed, name)
    local made = values.arrays[array]
    if made.of ~= of then mistake(name, "an array of " .. of, made.of) end
    local count = tonumber(values.scalar("uint32_t", array.count, "count"))
    if count > made.capacity then mistake("count", "at most " .. made.capacity, count) end
    if made.lowest == 1 and made.highest == count then
        error(("tacmap: %s was filled from items[1] to items[count], but it counts from 0"):format(name), 0)
    end
    borrowed[#borrowed + 1] = made.memory
    return made.memory, count
end

--- A pointer and a count for a list, for a tacmap.array(), or for a string of text or bytes.
-- With `changed`, C writes to the items, so only an array will do.
function values.items(of, list, borrowed, name, changed)
    if values.arrays[list] then return items_of_array(of, list, borrowed, name) end
    if changed then mistake(name, ("a tacmap.array(%q, count), since tacmap writes to it"):format(of), type(list)) end
    if type(list) == "string" and (of == "char" or of == "uint8_t") then
        borrowed[#borrowed + 1] = list
        return list, #list
    end
    if of == "char" then mistake(name, "a string", list) end
    local count = values.length(list, name)
    local items = values.allocate(of, count)
    borrowed[#borrowed + 1] = items
    for i = 1, count do
        if api.structs[of] and type(list[i]) ~= "table" then mistake(("%s[%d]"):format(name, i), "a table", list[i]) end
        write(items, i - 1, of, list[i], borrowed, name)
    end
    return items, count
end

--- The pointer to a state, such as a "minimap".
function values.state(of, state, borrowed, name)
    if type(state) ~= "table" or state._type ~= of then
        error(("tacmap: %s must be a state of the type %s. Call a method with a colon."):format(name, of), 0)
    end
    borrowed[#borrowed + 1] = state._memory
    return ffi.cast("void*", state._memory)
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
    elseif role == "array" or role == "buffer" then
        local count = role == "buffer" and name .. "_capacity" or count_field(name, of)
        struct[name], struct[count] = values.items(of, value, borrowed, name, field.changed or role == "buffer")
        if field.stride then struct[name .. "_stride"] = values.sizes[of] end
    elseif role == "state" then
        struct[name] = value and values.state(of, value, borrowed, name) or nil
    elseif role == "pointer" then
        struct[name] = value and values.new(of, value, borrowed, name) or nil
    elseif role == "optional" and value == false and of ~= "flag" then
        struct["has_" .. name] = false
    else
        write(struct, name, of, value, borrowed, name)
        if role == "optional" then struct["has_" .. name] = true end
    end
end
values.write_field = write_field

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
values.read_field = read_field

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
