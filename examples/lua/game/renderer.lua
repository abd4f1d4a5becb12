-- Puts a tacmap mesh on the screen with LÖVE. It depends on nothing else in the game, so you can lift it.
local tacmap = require("tacmap")

local Renderer = {}
Renderer.__index = Renderer

--- `textures` has a LÖVE texture for each image number that your scenes use.
function Renderer.new(textures)
    return setmetatable({ textures = textures, mesh = tacmap.Mesh(), fonts = {} }, Renderer)
end

-- A tacmap vertex has the layout of LÖVE's standard one, so the bytes go up as they are.
function Renderer:draw_triangles(batch)
    if not self.triangles or self.triangles:getVertexCount() < batch.vertex_count then
        self.triangles = love.graphics.newMesh(2 * batch.vertex_count, "triangles", "stream")
    end
    self.triangles:setVertices(love.data.newByteData(batch.vertices))
    self.triangles:setVertexMap(love.data.newByteData(batch.indices), "uint16")
    if batch.image then self.triangles:setTexture(self.textures[batch.image]) else self.triangles:setTexture() end
    love.graphics.setColor(1, 1, 1)
    love.graphics.draw(self.triangles)
end

function Renderer:draw_text(command)
    local size, color = math.max(1, math.floor(command.height + 0.5)), command.color
    self.fonts[size] = self.fonts[size] or love.graphics.newFont(size)
    local font = self.fonts[size]
    love.graphics.setColor(love.math.colorFromBytes(color.r, color.g, color.b, color.a))
    love.graphics.print(command.text, font,
        math.floor(command.pixel.x - command.anchor_x * font:getWidth(command.text) + 0.5),
        math.floor(command.pixel.y - command.anchor_y * font:getHeight() + 0.5))
end

--- Calls `paint(mesh)`, and shows what that draws. `clip` is a rectangle in pixels, or nil.
function Renderer:draw(paint, clip)
    love.graphics.push("all")
    if clip then love.graphics.setScissor(clip.x, clip.y, clip.width, clip.height) end
    for _, batch in ipairs(self.mesh:redraw(paint):batches()) do
        if batch.index_count > 0 then self:draw_triangles(batch) end
        for _, command in ipairs(batch.commands) do
            if command.kind == "text" then self:draw_text(command) end
        end
    end
    love.graphics.pop()
end

return Renderer
