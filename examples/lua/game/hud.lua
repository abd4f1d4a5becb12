-- The client's side: the minimap, the callouts, their wheel and the chat. Read this file first.
local tacmap = require("tacmap")
local Renderer = require("game.renderer")
local scenery = require("game.scenery")

local Hud = {}
Hud.__index = Hud

local terrain_image = 1

--- `send(request)` carries a string to the server.
function Hud.new(world, terrain, send)
    local bounds = { west = 0, south = 0, east = world.size, north = world.size }
    return setmetatable({
        world = world,
        send = send,
        view = { frame = { x = 730, y = 370, width = 220, height = 220 }, bounds = bounds },
        grid = { bounds = bounds, divisions = 6, last_column = "counted" },
        minimap = tacmap.Minimap(),
        callouts = tacmap.CalloutClient(),
        wheel = tacmap.Wheel(),
        renderer = Renderer.new({ [terrain_image] = terrain }),
        chat = {},
    }, Hud)
end

function Hud:receive(packet, now)
    for _, notice in ipairs(self.callouts:receive_packet(packet, now)) do
        local position = notice.callout.position
        local cell = tacmap.grid_cell_at(self.grid, { position.x, position.y })
        local line = ("%s: %s%s at %s"):format(self.world.squad[notice.player].name,
            notice.event == "acknowledged" and "OK, " or "", notice.name,
            tacmap.cell_label(cell, self.grid.divisions, self.grid.last_column))
        print(line)
        table.insert(self.chat, line)
        if #self.chat > 6 then table.remove(self.chat, 1) end
    end
end

--- Opens the wheel. The callout will be at the place under the pointer, on the minimap or in the world.
function Hud:press(x, y, now)
    local world = self.world
    local point = tacmap.map_pick(self.view, { x, y }) or scenery.point_under(world, x, y)
    if not tacmap.grid_admits(self.grid, point) then return end
    local patrol = world.nearest(world.patrols, point, 3)
    self.placement = { position = point, target = patrol and world:squad_sees(patrol) and patrol.id or nil }
    self.wheel:press_in({ x, y }, now, 1, { 0, 0, love.graphics.getDimensions() })
end

function Hud:release()
    local kind = self.wheel:release()
    if not kind then return end
    self.placement.kind = kind
    self.send(self.callouts:place(self.placement))
end

--- Cancels the newest callout if it is the player's, and otherwise acknowledges it.
function Hud:answer(now)
    local callout = self.callouts:newest(now)
    if not callout then return end
    local own = callout.sender == self.world.player.id
    self.send(own and self.callouts:cancel(callout.id) or self.callouts:acknowledge(callout.id))
end

function Hud:scene(camera)
    local contacts = {}
    scenery.each_known(self.world, function(thing, look)
        local color = scenery.colors[look]
        table.insert(contacts, { id = thing.id, position = { thing.x, thing.y }, color = color, size = 5 })
    end)
    local grid = { divisions = self.grid.divisions, last_column = self.grid.last_column, labels = "edges" }
    return { terrain = { image = terrain_image }, grid = grid, contacts = contacts, camera = camera }
end

function Hud:draw(now)
    local world, frame = self.world, tacmap.map_frame_rect(self.view)
    local player = { world.player.x, world.player.y }
    -- A camera without perspective must also say where it is and which way it looks.
    local camera = {
        view_projection = scenery.view_projection(world), eye = { player[1], player[2], 50 }, forward = { 0, 0, -1 },
    }
    local screen = { viewport = { 0, 0, love.graphics.getDimensions() }, inset = 36 }

    self.renderer:draw(function(mesh) self.callouts:draw_on_screen(camera, screen, player, now, nil, mesh) end)
    love.graphics.setColor(0, 0, 0)
    love.graphics.rectangle("fill", frame.x - 3, frame.y - 3, frame.width + 6, frame.height + 6)
    self.renderer:draw(function(mesh)
        self.minimap:draw(self.view, self:scene(camera), now, mesh)
        self.callouts:draw_on_map(self.view, nil, now, nil, mesh)
    end, frame)
    self.renderer:draw(function(mesh) self.wheel:draw(self.callouts, now, nil, mesh) end)

    love.graphics.setColor(1, 1, 1)
    love.graphics.print(table.concat(self.chat, "\n"), 12, 500)
    love.graphics.print(#world.crates == 0 and "Every crate is in. R starts again."
        or ("Crates: %d of %d    WASD: walk    Click, or hold for the wheel: call out    F: answer")
            :format(world.gathered, world.gathered + #world.crates), 12, 10)
end

return Hud
