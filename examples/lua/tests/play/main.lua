-- Plays the game in steps of a fixed length, and checks what it says and shows. Then runs the guide's code.
-- The argument is a file for a picture.
local tacmap = require("tacmap")
dofile("main.lua")

local chat, say = {}, print
_G.print = function(line) chat[#chat + 1] = tostring(line) end

local function play(seconds)
    for _ = 1, seconds / 0.05 + 0.5 do love.update(0.05) end
end

local function heard(line)
    local all = table.concat(chat, "\n")
    assert(all:find(line, 1, true), ("the chat lacks '%s':\n%s"):format(line, all))
end

local function picture()
    local canvas = love.graphics.newCanvas()
    canvas:renderTo(function()
        love.graphics.clear(0, 0, 0, 1)
        love.draw()
    end)
    return canvas:newImageData()
end

-- Says whether a colour shows within five pixels of a place.
local function shows(image, x, y, color)
    for i = 0, 120 do
        local r, g, b = love.math.colorToBytes(image:getPixel(x - 5 + i % 11, y - 5 + math.floor(i / 11)))
        if math.abs(r - color.r) + math.abs(g - color.g) + math.abs(b - color.b) <= 6 then return true end
    end
    return false
end

local function pick_on_wheel(x, y, right, down)
    love.mousepressed(x, y, 1)
    love.mousemoved(x + right, y + down)
    love.mousereleased(x + right, y + down, 1)
    play(0.1)
end

local function check(screenshot)
    local kinds = tacmap.CalloutClient()
    local look, danger = kinds:kind(tacmap.CALLOUT_LOOK), kinds:kind(tacmap.CALLOUT_DANGER)
    love.load()
    play(0.5)
    local image = picture()
    assert(shows(image, 840, 480, { r = 255, g = 255, b = 255 }), "the player is not in the minimap's middle")
    assert(not shows(image, 785, 425, look.color), "a callout shows before it is made")

    -- The minimap's north-west quarter has its middle here.
    pick_on_wheel(785, 425, 0, 0)
    heard("You: " .. look.name .. " at B2")
    play(0.5)
    heard("Scout: OK, " .. look.name .. " at B2")
    assert(shows(picture(), 785, 425, look.color), "the callout is not on the minimap")

    -- 30 m west and 20 m south of the player, which is (90, 100). Danger is the wheel's upper left sector.
    pick_on_wheel(240, 460, -52, -30)
    heard("You: " .. danger.name .. " at D3")
    image = picture()
    assert(shows(image, 240, 460, danger.color), "the callout is not over the world")
    assert(shows(image, 812, 498, danger.color), "the callout from the world is not on the minimap")

    love.keypressed("f")
    play(0.1)
    assert(not shows(picture(), 240, 460, danger.color), "F did not cancel the callout")

    pick_on_wheel(240, 400, -52, -30)
    play(2)
    heard("Scout: " .. kinds:kind(tacmap.CALLOUT_ENEMY).name)

    local before = { picture():getPixel(680, 185) }
    love.mousepressed(620, 200, 1)
    love.mousemoved(672, 170)
    image = picture()
    assert(select(2, image:getPixel(680, 185)) ~= before[2], "the wheel does not show")

    local file = assert(io.open(screenshot, "wb"))
    assert(file:write(image:encode("png"):getString()))
    assert(file:close())
    say("The game's callouts reach the chat, the minimap and the world. See " .. screenshot)
end

local function check_guide()
    local page, blocks = assert(io.open("../../docs/guide/lua.md")), {}
    for block in page:read("*a"):gmatch("```lua\n(.-)```") do blocks[#blocks + 1] = block end
    page:close()
    assert(loadstring(table.concat(blocks), "=the Lua of docs/guide/lua.md"))()
    assert(shows(picture(), 120, 50, { r = 80, g = 160, b = 255 }), "the guide's minimap does not show its unit")
    say(("The guide's %d snippets run."):format(#blocks))
end

function love.run()
    check(arg[2])
    check_guide()
    return function() return 0 end
end
