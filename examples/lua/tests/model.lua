-- Random assignments, copies and collections, done alike to tacmap.array() and to plain tables.
-- The model's rule: an array or an item stores a copy. What is read is no copy.
local ffi = require("ffi")
local tacmap = require("tacmap")

local view = { frame = { 0, 0, 1000, 1000 }, bounds = { 0, 0, 1000, 1000 } }
local list, pools = tacmap.DrawList(), {}

local function copy(model)
    if type(model) ~= "table" then return model end
    local made = {}
    for key, value in pairs(model) do made[key] = copy(value) end
    return made
end

local function agree(real, model)
    if type(model) ~= "table" then return assert(real == model, ("found %s, wanted %s"):format(real, model)) end
    for key, value in pairs(model) do agree(real[key], value) end
end

local function keep(pool, real, model)
    table.insert(pools[pool], { real, model })
    if #pools[pool] > 4 then table.remove(pools[pool], math.random(5)) end
end

local function any(pool) return unpack(pools[pool][math.random(#pools[pool])]) end
local function coordinate() return math.random(10, 990) end

local function any_place()
    local real, model = any("array")
    return real.items, model.items, math.random(0, model.count - 1)
end

-- The same fields, some of which the table inherits.
local function inheriting(fields)
    local own, inherited = {}, {}
    for key, value in pairs(fields) do (math.random(2) == 1 and own or inherited)[key] = value end
    return setmetatable(own, { __index = inherited })
end

local steps = {
    function()
        local point = { x = coordinate(), y = coordinate() }
        keep("point", inheriting(point), point)
    end,
    function()
        local item = { id = math.random(1e9), position = { x = coordinate(), y = coordinate() } }
        keep("item", inheriting(copy(item)), item)
    end,
    function()
        local count = math.random(4)
        local real, model = tacmap.array("contact", count), { items = {}, count = count }
        for i = 0, count - 1 do
            local item, item_model = any("item")
            real.items[i], model.items[i] = item, copy(item_model)
        end
        keep("array", real, model)
    end,
    function()
        local real, model = any("point")
        model.x = coordinate()
        real.x = model.x
    end,
    function()
        local real, model = any("item")
        model.id = math.random(1e9)
        real.id = model.id
    end,
    function()
        local real, model = any("item")
        keep("point", real.position, model.position)
    end,
    function()
        local real, model, i = any_place()
        keep("item", real[i], model[i])
    end,
    function()
        local real, model, i = any_place()
        local item, item_model = any("item")
        real[i], model[i] = item, copy(item_model)
    end,
    function()
        local real, model, i = any_place()
        local point, point_model = any("point")
        real[i].position, model[i].position = point, copy(point_model)
    end,
    function()
        local real, model, i = any_place()
        real[0], real[i] = real[i], real[0]
        model[0], model[i] = copy(model[i]), copy(model[0])
    end,
    function()
        collectgarbage()
        for size = 1, 40 do ffi.new("uint8_t[?]", 8 * size, 0xAB) end
    end,
}

local function check_what_c_reads(contacts, models)
    local commands = list:redraw(function(output) tacmap.draw_contacts(view, contacts, output) end):commands()
    agree(#commands, #models)
    for i, command in ipairs(commands) do
        local x, y = command.pixel.x + command.width / 2, 1000 - command.pixel.y - command.height / 2
        agree({ id = command.id, position = { x = math.floor(x + 0.5), y = math.floor(y + 0.5) } }, models[i])
    end
end

for seed = 1, 4 do
    math.randomseed(seed)
    pools = { point = {}, item = {}, array = {} }
    for number = 1, 500 do
        steps[number <= 3 and number or math.random(#steps)]()
        for _, pool in pairs(pools) do
            for _, pair in ipairs(pool) do agree(pair[1], pair[2]) end
        end
        if number >= 3 then
            local array, model = any("array")
            local item, item_model = any("item")
            check_what_c_reads(array, { unpack(model.items, 0, model.count - 1) })
            check_what_c_reads({ item }, { item_model })
        end
    end
end
print("The binding agrees with the model")
