-- Tests the binding under plain LuaJIT. check.sh runs it from examples/lua.
local ffi = require("ffi")
local api = require("tacmap.api")
local tacmap = require("tacmap")

local failures, ran = 0, 0

local function test(name, body)
    local passed, fault = xpcall(body, debug.traceback)
    ran, failures = ran + 1, failures + (passed and 0 or 1)
    if not passed then print(("FAILED: %s\n%s"):format(name, tostring(fault))) end
end

local function same(found, wanted)
    if type(found) == "table" and type(wanted) == "table" then
        for key in pairs(found) do same(found[key], wanted[key]) end
        for key in pairs(wanted) do same(found[key], wanted[key]) end
    elseif type(found) ~= type(wanted) or found ~= wanted then
        error(("found %s, wanted %s"):format(tostring(found), tostring(wanted)))
    end
end

local function raises(text, ...)
    local passed, fault = pcall(...)
    assert(not passed, "no error, wanted: " .. text)
    assert(tostring(fault):find(text, 1, true), tostring(fault))
    return fault
end

-- Frees what is not held, and then overwrites the freed memory.
local function churn()
    collectgarbage()
    collectgarbage()
    local litter = {}
    for size = 8, 512, 8 do
        for _ = 1, 20 do
            litter[#litter + 1] = ffi.new("uint8_t[?]", size, 0xAB)
        end
    end
    return litter
end

local bounds = { -500, -500, 500, 500 }
local view = { frame = { 0, 0, 200, 200 }, bounds = bounds }
local ping = { position = { x = 1, y = -2 }, seconds = 4, color = { r = 255, g = 0, b = 9, a = 255 }, flags = 1 }

test("the library has every call, and every struct's defaults can be passed back in", function()
    local C, values = require("tacmap.library"), require("tacmap.values")
    for name in pairs(api.calls) do
        assert(C["tacmap_" .. name])
    end
    for name in pairs(api.structs) do
        local defaults, borrowed = tacmap.defaults(name), {}
        same(values.read_items(name, values.new(name, defaults, borrowed, name), 1)[1], defaults)
        assert(#borrowed > 0)
    end
    same(tacmap.defaults("map_view").zoom, 1)
end)

test("a library of another ABI is refused", function()
    api.constants.ABI_VERSION = api.constants.ABI_VERSION + 1
    local loaded, fault = pcall(dofile, "tacmap/library.lua")
    api.constants.ABI_VERSION = api.constants.ABI_VERSION - 1
    assert(not loaded and fault:find("Rebuild"), tostring(fault))
end)

test("tables go in by name or in order, and come out by name", function()
    same(tacmap.map_project(view, { 250, 250 }).pixel, { x = 150, y = 50 })
    same(tacmap.map_pick(view, { x = 150, y = 50 }), { x = 250, y = 250 })
    same(tacmap.cell_label(tacmap.grid_cell_at({ bounds = bounds }, { 0, 0 }), 10, "zero"), "E6")
    same(tacmap.axes_of("unity"), { east = "plus_x", north = "plus_z", up = "plus_y" })
end)

test("flags are booleans, and what is absent is nil", function()
    same(tacmap.map_covers(view, { 300, 0 }), false)
    same(tacmap.map_covers(view, { 100, 0 }), true)
    same(tacmap.map_pick(view, { 300, 0 }), nil)
    local moved = { frame = view.frame, bounds = bounds, center = { 250, 0 } }
    same(tacmap.map_project(moved, { 250, 0 }).pixel, { x = 100, y = 100 })
end)

test("false takes away a value that is there by default", function()
    local wheel = tacmap.Wheel()
    wheel:press({ 0, 0 }, 0, 1)
    same(wheel:release(), tacmap.CALLOUT_LOOK)
    wheel:configure({ click_kind = false })
    wheel:press({ 0, 0 }, 0, 1)
    same(wheel:release(), nil)
end)

test("bytes are strings", function()
    local bytes = tacmap.ping_encode(ping)
    same(#bytes, tacmap.PING_PAYLOAD_SIZE)
    same({ tacmap.ping_decode(bytes .. "more") }, { ping, 17 })
end)

test("a refusal is an error that names its cause", function()
    local fault = raises(tacmap.status_text("bad_zoom"), tacmap.map_pick,
        { frame = view.frame, bounds = bounds, zoom = 0 }, { 0, 0 })
    same({ fault.status, fault.kind }, { "bad_zoom", "invalid" })
    local bytes = tacmap.ping_encode(ping)
    same(raises("tacmap: ", tacmap.ping_decode, bytes:sub(2)).status, "ping_truncated")
    same(raises("tacmap: ", tacmap.ping_decode, ("\255"):rep(20)).consumed, 17)
end)

test("a mistake in an argument is named, and does not reach C", function()
    local minimap, list = tacmap.Minimap(), tacmap.DrawList()
    raises("a map_view has no field zom", tacmap.map_pick, { zom = 2 }, { 0, 0 })
    raises('shape must be one of circle, rect, not "round"', tacmap.map_pick, { shape = "round" }, { 0, 0 })
    raises("pixel must be a table, not nil", tacmap.map_pick, view)
    raises("takes 2 arguments, not 3", tacmap.map_pick, view, { 0, 0 }, 1)
    raises("r must be a whole number that fits uint8_t, not 256", tacmap.ping_encode, { color = { 256, 0, 0 } })
    raises("g must be a whole number", tacmap.ping_encode, { color = { 1, 0.5, 0 } })
    raises("now must be a whole number", minimap.add, minimap, ping, 0 / 0)
    raises("with a colon", minimap.add, ping, 0)
    raises("state of the type output", tacmap.draw_contacts, view, {}, minimap)
    raises("contacts must be a list", tacmap.draw_contacts, view, { id = 1 }, list)
    raises("view_projection's length must be 16, not 2", tacmap.camera_outline, { view_projection = { 1, 2 } })
    same(minimap:pings(0), {})
end)

test("a state's copy is a rollback", function()
    local minimap = tacmap.Minimap()
    minimap:add(ping, 0)
    local saved = minimap:copy()
    minimap:clear()
    same(minimap:history(), {})
    same(saved:press_recall(false).camera, ping.position)
end)

test("a result may be longer than its first buffer", function()
    local positions, wanted = {}, {}
    for i = 1, 100 do
        positions[i], wanted[i] = { i * 10 - 505, 77, 450 }, math.floor((i - 1) / 10) * 10
    end
    same(tacmap.grid_cells_at({ bounds = bounds }, tacmap.points(positions, tacmap.axes_of("unity"))), wanted)
end)

test("an id keeps all its 64 bits", function()
    for _, id in ipairs({ 7, 2 ^ 53 - 1, 0x20000000000001ULL, 0xFFFFFFFFFFFFFFFFULL }) do
        same(tacmap.map_contact_under(view, { { id = id } }, { 100, 100 }, 0), id)
    end
end)

test("a callout goes from a client through the server to a teammate", function()
    local roster = { players = { { id = 1 }, { id = 2 }, { id = 3 } }, alliances = { { 1, 2, passive = true } } }
    local server, sender, teammate = tacmap.CalloutServer(), tacmap.CalloutClient(), tacmap.CalloutClient()
    local request = sender:place({ kind = tacmap.CALLOUT_ENEMY, position = { 5, 6, 7 } })
    same(server:receive(1, request, roster, 0).verdict, "placed")
    local notice = teammate:receive_packet(server:write(2, roster, 0), 0)[1]
    same({ notice.event, notice.player, notice.callout.position }, { "placed", 1, { x = 5, y = 6, z = 7 } })
    same(notice.name, teammate:kind(tacmap.CALLOUT_ENEMY).name)
    same(server:write(2, roster, 0), "")
end)

test("a refused message does not cost the rest of its packet", function()
    local roster = { players = { { id = 1 }, { id = 2 } }, alliances = { { 1, 2, passive = true } } }
    local server, client = tacmap.CalloutServer(), tacmap.CalloutClient()
    client:configure({ kinds = { { name = "Only" } } })
    server:place(1, { kind = 1, position = { 0, 0 } }, roster, 0)
    server:place(1, { kind = 0, position = { 90, 90 } }, roster, 0)
    local notices, refusal = client:receive_packet(server:write(2, roster, 0), 0)
    same({ #notices, notices[1].name }, { 1, "Only" })
    assert(refusal ~= "ok")
end)

test("a mesh grows to fit, and an array draws the same as a list", function()
    local contacts, array = {}, tacmap.array("contact", 1001)
    for i = 1, 1000 do
        contacts[i] = { position = { i % 400, 0 } }
        array.items[i - 1].position.x = i % 400
    end
    array.count = 1000
    local function batches(given)
        return tacmap.Mesh():redraw(function(mesh) tacmap.draw_contacts(view, given, mesh) end):batches()
    end
    local batch = batches(contacts)[1]
    same({ #batch.vertices, #batch.indices }, { 4000 * 20, 6000 * 2 })
    same(batches(array), { batch })
    array.count = 1002
    raises("count must be at most 1001", batches, array)
    raises("an array of contact", batches, tacmap.array("point", 1))
    raises("no pointers", tacmap.array, "mark", 1)
end)

test("a mesh keeps its buffers and its atlas alive", function()
    local mesh = tacmap.Mesh({ atlas = { { image = 5, texture = 9 } } })
    local litter = churn()
    tacmap.draw_contacts(view, { { image = 5 } }, mesh)
    same(mesh:batches()[1].image, 9)
    for _, bytes in ipairs(litter) do
        same(ffi.string(bytes, ffi.sizeof(bytes)), ("\171"):rep(ffi.sizeof(bytes)))
    end
end)

test("what a scene points at outlives a collection in the middle of the call", function()
    local values, marks, names = require("tacmap.values"), {}, {}
    for i = 1, 5 do
        marks[i], names[i] = { position = { 0, i * 100 - 300 }, name = "Tank " .. i }, "Tank " .. i
    end
    local allocate, list, litter = values.allocate, tacmap.DrawList(), {}
    values.allocate = function(...)
        table.insert(litter, churn())
        return allocate(...)
    end
    local drawn, fault = pcall(tacmap.Minimap().draw, tacmap.Minimap(), view,
        { marks = { marks = marks, style = {} }, grid = { labels = "none" }, contacts = { {} } }, 0, list)
    values.allocate = allocate
    assert(drawn and #litter > 0, tostring(fault))
    local found = {}
    for _, command in ipairs(list:commands()) do
        if command.text and command.text ~= found[#found] then found[#found + 1] = command.text end
    end
    same(found, names)
end)

test("an outline goes between layers", function()
    local minimap, list = tacmap.Minimap(), tacmap.DrawList()
    local scene = { background = { 0, 0, 0, 255 }, contacts = { {} } }
    minimap:draw_layer(view, scene, "terrain", 0, list)
    tacmap.draw_outline(view, { { 0, 0 }, { 100, 0 }, { 0, 100 } }, { 0, 200, 0, 255 }, 1, list)
    minimap:draw_layer(view, scene, "contacts", 0, list)
    local layers = {}
    for i, command in ipairs(list:commands()) do layers[i] = command.layer end
    same(layers, { "terrain", "outline", "contacts" })
end)

test("settings that were read may be given back", function()
    local policy = tacmap.AttackPolicy()
    local settings = policy:get_settings()
    settings.range = 77
    policy:configure(settings)
    same({ policy:get_settings().range, policy:get_settings().fixed_ms }, { 77 })
end)

local function drawn_ids(contacts)
    local ids = {}
    local list = tacmap.DrawList():redraw(function(output) tacmap.draw_contacts(view, contacts, output) end)
    for i, command in ipairs(list:commands()) do ids[i] = command.id end
    return ids
end

test("a list that would lose items is refused", function()
    raises("there is an item 5, but no item 3", drawn_ids, { {}, {}, [5] = {} })
    raises("there is an item 3, but no item 2", tacmap.points, { { 1, 2 }, nil, { 3, 4 } })
    raises("counts from 1", drawn_ids, { [0] = {}, {} })
    raises("counts from 1", drawn_ids, setmetatable({}, { __index = function() return {} end }))
    raises("named fields such as boss", drawn_ids, { {}, boss = {} })
    raises("must be a table, not false", drawn_ids, { {}, false })
    same(drawn_ids({ { id = 4 }, n = 1 }), { 4 })
    same(drawn_ids({ n = 0 }), {})
end)

test("fields and items may be inherited", function()
    local Unit = { id = 8, position = { 250, 250 }, walk = print }
    Unit.__index = Unit
    same(drawn_ids({ setmetatable({}, Unit), setmetatable({ 9 }, Unit) }), { 8, 9 })
    same(drawn_ids(setmetatable({}, { __index = { { id = 1 }, { id = 2 } } })), { 1, 2 })
    raises("has x twice", tacmap.map_pick, view, { 1, 2, x = 3 })
end)

test("a mesh keeps the settings that it was made with", function()
    local settings = { index_size = 2, atlas = { { image = 5, texture = 9 } } }
    local mesh, contacts = tacmap.Mesh(settings), tacmap.array("contact", 100)
    settings.index_size, settings.atlas[1].texture = 4, 1
    contacts.items[0].image = 5
    local batches = mesh:redraw(function(output) tacmap.draw_contacts(view, contacts, output) end):batches()
    same({ batches[1].image, #batches[2].indices }, { 9, 99 * 6 * 2 })
end)

test("an array checks each index and value", function()
    local contacts = tacmap.array("contact", 3)
    raises("from 0 to 2, not 3", function() contacts.items[3].id = 1 end)
    raises("from 0 to 2, not -1", function() contacts.items[-1] = {} end)
    raises("table expected", ipairs, contacts.items)
    raises("fits uint8_t", function() contacts.items[1].color.r = 300 end)
    raises("no field colour", function() contacts.items[1].colour = {} end)
    contacts.count = 2
    for i = 1, contacts.count do contacts.items[i].id = i end
    raises("it counts from 0", drawn_ids, contacts)
    contacts.items[0] = { id = 7 }
    contacts.unsafe_items[1].id = 6
    same({ drawn_ids(contacts), contacts.items[0].size }, { { 7, 6 }, tacmap.defaults("contact").size })

    local bytes = tacmap.array("uint8_t", 3)
    bytes.items[0], bytes.items[1], bytes.count = 104, 105, 2
    same(bytes:bytes(), "hi")
end)

test("a number that C would misread is refused", function()
    raises("ULL", drawn_ids, { { id = 76561198000000001 } })
    local points = tacmap.points({ { 1, 2 } })
    points.count = 2
    raises("at most the number of positions", tacmap.map_to_pixels, view, points)
end)

test("a scene follows its fog, whose arrays are checked", function()
    local fog = tacmap.Fog({ bounds = bounds, cell = 10 })
    local contacts = { { id = 1, position = { -300, -300 } }, { id = 2, position = { 300, 300 } } }
    local function shown(sight)
        local scene, ids = { contacts = contacts, sight = sight }, {}
        local list = tacmap.DrawList():redraw(function(output) tacmap.Minimap():draw(view, scene, 0, output) end)
        for i, command in ipairs(list:commands()) do ids[i] = command.id end
        return ids
    end
    fog:update(tacmap.points({ { -300, -300 } }), { 100 })
    local before = fog:copy()
    fog:update(tacmap.points({ { 300, 300 }, { 0, 0 } }), { 100, 0 })
    churn()
    same({ shown(before), shown(fog), shown(nil) }, { { 1 }, { 2 }, { 1, 2 } })

    same(raises("", fog.update, fog, tacmap.points({ { 0, 0 } }), {}).status, "wrong_count")
    same(raises("", fog.write_image, fog, tacmap.array("uint8_t", 9999)).status, "wrong_count")
    raises("sight must be a state of the type fog", shown, tacmap.FogWalls({ bounds = bounds, cell = 10 }))
    local image = tacmap.array("uint8_t", 10000)
    same(fog:write_image(image), { x = 0, y = 0, width = 100, height = 100 })
    same({ image.items[2080], image.items[8020], image.items[5050] }, { 0, 128, 255 })

    for x = -500, 490, 20 do fog:reveal({ x, -500, x + 10, 500 }, "explored") end
    local saved = fog:save()
    before:load(saved)
    same({ #saved, before:save() }, { 22 + 13 * 100, saved })
end)

print(("%d of %d tests of the binding passed"):format(ran - failures, ran))
os.exit(failures == 0 and 0 or 1)
