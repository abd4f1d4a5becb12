-- A list and a mesh that own their buffers, and enlarge them when a frame needs more.
local ffi = require("ffi")
local calls = require("tacmap.calls")
local C = require("tacmap.library")
local values = require("tacmap.values")

local outputs = {}

local Output = setmetatable({}, calls.classes.output)
Output.__index = Output

-- Gives the output new buffers, and so empties it. `room` has a capacity for each buffer.
local function attach(output, room)
    local borrowed, buffers = {}, {}
    local box = values.new(output._kind .. "_buffers", output._settings, borrowed, "settings")
    for name, of in pairs(output._types) do
        buffers[name] = values.allocate(of, room[name])
        box[0][name], box[0][name .. "_capacity"] = buffers[name], room[name]
    end
    box[0].commands_stride = values.sizes.command
    calls.check(C["tacmap_output_use_" .. output._kind](values.state("output", output, {}, "output"), box))
    output._borrowed, output._buffers, output._room = borrowed, buffers, room
end

-- An output reads its settings again when it grows, so it needs a copy that the caller cannot change.
local function own_copy(kind, settings)
    local borrowed, of = {}, kind .. "_buffers"
    local copy = values.read_items(of, values.new(of, settings or {}, borrowed, "settings"), 1)[1]
    borrowed[1] = nil -- The atlas and the font had to live until here.
    return copy
end

local function new_output(class, kind, types, settings)
    local output, room = calls.new_state("output", class), {}
    output._kind, output._types, output._settings = kind, types, settings
    for name in pairs(types) do
        room[name] = 256
    end
    attach(output, room)
    return output
end

--- Clears the output and calls `paint(output)`. If that runs out of room, enlarges the output and calls it again.
function Output:redraw(paint)
    self:clear()
    local drawn, fault = xpcall(paint, debug.traceback, self)
    if drawn then return self end
    local needed, room, short = self:needed(), {}, false
    for name, capacity in pairs(self._room) do
        short = short or needed[name] > capacity
        room[name] = math.max(capacity, 2 * needed[name])
    end
    if not (short and type(fault) == "table" and fault.status == "output_full") then error(fault, 0) end
    attach(self, room)
    return self:redraw(paint)
end

local function read_commands(output, first, count)
    local buffers = output._buffers
    local commands = values.read_items("command", buffers.commands + first, count)
    for _, command in ipairs(commands) do
        if command.kind == "text" then
            command.text = ffi.string(buffers.text + command.first, command.count)
        elseif command.kind == "polyline" or command.kind == "polygon" then
            command.points = values.read_items("pixel", buffers.points + command.first, command.count)
            command.uvs = command.image and values.read_items("uv", buffers.uvs + command.first_uv, command.count)
        end
    end
    return commands
end

local DrawList = setmetatable({}, Output)
DrawList.__index = DrawList

--- Commands for a renderer that draws shapes. `settings` may be nil, or have a `font` to measure texts by.
function outputs.DrawList(settings)
    local types = { commands = "command", points = "pixel", uvs = "uv", text = "char" }
    return new_output(DrawList, "list", types, own_copy("list", settings))
end

--- What to draw, in order. A text has `text`, a polyline or a polygon has `points`, and a textured polygon has `uvs`.
function DrawList:commands() return read_commands(self, 0, self:kept().commands) end

local Mesh = setmetatable({}, Output)
Mesh.__index = Mesh

--- Triangles for a GPU. `settings` may be nil, or have `index_size` (2 or 4 bytes), `atlas`, `white` and `font`.
function outputs.Mesh(settings)
    settings = own_copy("mesh", settings)
    local index = settings.index_size == 4 and "uint32_t" or "uint16_t"
    local types = { vertices = "vertex", indices = index, batches = "batch", commands = "command", text = "char" }
    return new_output(Mesh, "mesh", types, settings)
end

--- One table for each draw call, in order. Its `vertices` and `indices` are strings of bytes, ready to upload, and
-- its `commands` are the texts and ping models to draw after those triangles.
function Mesh:batches()
    local buffers = self._buffers
    local batches = values.read_items("batch", buffers.batches, self:kept().batches)
    local index_size = values.sizes[self._types.indices]
    for _, batch in ipairs(batches) do
        batch.vertices = ffi.string(buffers.vertices + batch.first_vertex, batch.vertex_count * values.sizes.vertex)
        batch.indices = ffi.string(buffers.indices + batch.first_index, batch.index_count * index_size)
        batch.commands = read_commands(self, batch.first_command, batch.command_count)
    end
    return batches
end

return outputs
