-- The game's own view from above, which is centred on the player.
local scenery = {
    pixels_per_metre = 8,
    colors = { player = { 255, 255, 255 }, bot = { 90, 170, 255 }, patrol = { 235, 70, 60 }, crate = { 240, 200, 90 } },
}

--- The ground, with north at the top. The minimap shows the same texture.
function scenery.new_terrain()
    local pixels = love.image.newImageData(256, 256)
    pixels:mapPixel(function(x, y)
        local height = 0.75 * love.math.noise(x / 70, y / 70) + 0.25 * love.math.noise(x / 16, y / 16)
        if height < 0.3 then return 0.34, 0.3, 0.2, 1 end
        return 0.1 + 0.14 * height, 0.2 + 0.24 * height, 0.12 + 0.08 * height, 1
    end)
    return love.graphics.newImage(pixels)
end

function scenery.point_under(world, x, y)
    local width, height = love.graphics.getDimensions()
    local scale = scenery.pixels_per_metre
    return { x = world.player.x + (x - width / 2) / scale, y = world.player.y - (y - height / 2) / scale }
end

--- The column-major matrix that takes the world to this view's clip space.
function scenery.view_projection(world)
    local width, height = love.graphics.getDimensions()
    local x, y = 2 * scenery.pixels_per_metre / width, 2 * scenery.pixels_per_metre / height
    return { x, 0, 0, 0, 0, y, 0, 0, 0, 0, -0.01, 0, -x * world.player.x, -y * world.player.y, 0, 1 }
end

--- Calls `show(thing, look)` for all that the player knows of. `look` is a key of `scenery.colors`.
function scenery.each_known(world, show)
    for _, crate in ipairs(world.crates) do show(crate, "crate") end
    for _, patrol in ipairs(world.patrols) do
        if world:squad_sees(patrol) then show(patrol, "patrol") end
    end
    for _, unit in ipairs(world.squad) do show(unit, unit == world.player and "player" or "bot") end
end

function scenery.draw(world, terrain)
    local graphics = love.graphics
    graphics.push("all")
    graphics.translate(graphics.getWidth() / 2, graphics.getHeight() / 2)
    graphics.scale(scenery.pixels_per_metre, -scenery.pixels_per_metre)
    graphics.translate(-world.player.x, -world.player.y)
    graphics.draw(terrain, 0, world.size, 0, world.size / terrain:getWidth(), -world.size / terrain:getHeight())
    scenery.each_known(world, function(thing, look)
        graphics.setColor(love.math.colorFromBytes(unpack(scenery.colors[look])))
        if look == "crate" then
            graphics.rectangle("fill", thing.x - 1, thing.y - 1, 2, 2)
        else
            graphics.circle("fill", thing.x, thing.y, 1.2, 24)
        end
    end)
    graphics.pop()
end

return scenery
