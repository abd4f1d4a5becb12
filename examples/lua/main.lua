-- Supply run: a small LÖVE game with a minimap and callouts. This file routes LÖVE's events.
local Hud = require("game.hud")
local Server = require("game.server")
local World = require("game.world")
local scenery = require("game.scenery")

local world, server, hud, terrain

local function now() return math.floor(world.seconds * 1000 + 0.5) end

local function axis(less, more)
    return (love.keyboard.isScancodeDown(more) and 1 or 0) - (love.keyboard.isScancodeDown(less) and 1 or 0)
end

function love.load()
    world, terrain = World.new(), scenery.new_terrain()
    server = Server.new(world)
    hud = Hud.new(world, terrain, function(request) server:receive(world.player.id, request, now()) end)
end

function love.update(seconds)
    world:step(math.min(seconds, 0.1), axis("a", "d"), axis("s", "w"))
    server:update(now())
    for packet in function() return server:packet_for(world.player.id, now()) end do
        hud:receive(packet, now())
    end
end

function love.draw()
    scenery.draw(world, terrain)
    hud:draw(now())
end

function love.mousepressed(x, y, button)
    if button == 1 then hud:press(x, y, now()) else hud.wheel:cancel() end
end

function love.mousemoved(x, y) hud.wheel:move({ x, y }) end

function love.mousereleased(_, _, button)
    if button == 1 then hud:release() end
end

function love.keypressed(key)
    if key == "f" then hud:answer(now()) end
    if key == "r" then love.load() end
    if key == "escape" then love.event.quit() end
end
