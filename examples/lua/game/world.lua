-- The game, which knows nothing of tacmap: a squad gathers crates while patrols walk their rounds.
-- Positions are in metres, with x east and y north.
local World = { size = 240, sight = 38 }
World.__index = World

local function distance(a, b) return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2) end

local function walk(unit, east, north, metres)
    local length = math.sqrt(east ^ 2 + north ^ 2)
    if length == 0 then return end
    unit.x = math.max(0, math.min(World.size, unit.x + east / length * metres))
    unit.y = math.max(0, math.min(World.size, unit.y + north / length * metres))
end

function World.new()
    local world = setmetatable({ seconds = 0, gathered = 0, crates = {}, patrols = {} }, World)
    world.squad = {
        { id = 1, name = "You", x = 120, y = 120 },
        { id = 2, name = "Scout", x = 108, y = 126 },
        { id = 3, name = "Medic", x = 130, y = 112 },
    }
    world.player = world.squad[1]
    for i = 1, 10 do
        local angle, radius = i * 2.4, 35 + i * 7
        world.crates[i] = { id = 100 + i, x = 120 + radius * math.cos(angle), y = 120 + radius * math.sin(angle) }
        world.patrols[i] = { id = 200 + i, post = world.crates[i], x = 0, y = 0 }
    end
    world:step(0, 0, 0)
    return world
end

--- The nearest of the things that is within `reach` of a place, if there is one.
function World.nearest(things, place, reach)
    local best
    for _, thing in ipairs(things) do
        if distance(thing, place) <= reach then best, reach = thing, distance(thing, place) end
    end
    return best
end

function World:squad_sees(thing) return World.nearest(self.squad, thing, World.sight) ~= nil end

--- Moves everything on. The player walks towards (east, north), and each bot towards its `goal`.
function World:step(seconds, east, north)
    self.seconds = self.seconds + seconds
    for i, patrol in ipairs(self.patrols) do
        local angle = self.seconds * 0.6 + i * 2
        patrol.x, patrol.y = patrol.post.x + 12 * math.cos(angle), patrol.post.y + 12 * math.sin(angle)
    end
    walk(self.player, east, north, 16 * seconds)
    for _, unit in ipairs(self.squad) do
        if unit.goal and distance(unit, unit.goal) < 1 then unit.goal = nil end
        if unit.goal then walk(unit, unit.goal.x - unit.x, unit.goal.y - unit.y, 10 * seconds) end
        if World.nearest(self.patrols, unit, 3) then unit.x, unit.y = 120, 120 end
        for i = #self.crates, 1, -1 do
            if distance(unit, self.crates[i]) < 3 then
                table.remove(self.crates, i)
                self.gathered = self.gathered + 1
            end
        end
    end
end

return World
