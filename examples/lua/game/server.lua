-- The server's side of callouts, and the two bots. A real game would carry the strings over its network.
local tacmap = require("tacmap")

local Server = {}
Server.__index = Server

function Server.new(world)
    local roster = { players = {}, alliances = {} }
    for _, unit in ipairs(world.squad) do
        table.insert(roster.players, { id = unit.id })
        for _, other in ipairs(world.squad) do
            table.insert(roster.alliances, { from_player = unit.id, to_player = other.id, passive = true })
        end
    end
    return setmetatable({ world = world, roster = roster, callouts = tacmap.CalloutServer(), quiet_until = {} }, Server)
end

--- Carries out a player's request. A refused one, such as for a callout that has just ended, is only logged.
function Server:receive(player, request, now)
    local accepted, outcome = pcall(self.callouts.receive, self.callouts, player, request, self.roster, now)
    if not accepted then print(outcome) end
end

-- After a moment, the nearest bot answers each of the player's callouts, and walks there unless it is a warning.
function Server:answer_player(now)
    local world = self.world
    for _, callout in ipairs(self.callouts:list(now)) do
        if callout.sender == world.player.id and callout.acknowledgements == 0 and callout.age_ms >= 500 then
            local bot = world.nearest({ unpack(world.squad, 2) }, callout.position, math.huge)
            self.callouts:acknowledge(bot.id, callout.id, self.roster, now)
            if callout.kind ~= tacmap.CALLOUT_ENEMY and callout.kind ~= tacmap.CALLOUT_DANGER then
                bot.goal = callout.position
            end
        end
    end
end

function Server:call_out_patrols(bot, now)
    local patrol = self.world.nearest(self.world.patrols, bot, self.world.sight)
    if patrol and now >= (self.quiet_until[patrol] or 0) then
        local placement = { kind = tacmap.CALLOUT_ENEMY, position = { patrol.x, patrol.y }, target = patrol.id }
        self.callouts:place(bot.id, placement, self.roster, now)
        self.quiet_until[patrol] = now + 15000
    end
end

function Server:update(now)
    local world, sightings = self.world, {}
    for _, unit in ipairs(world.squad) do
        if unit ~= world.player then self:call_out_patrols(unit, now) end
        for _, patrol in ipairs(world.patrols) do
            if world:squad_sees(patrol) then
                table.insert(sightings, { sender = unit.id, target = patrol.id, position = { patrol.x, patrol.y } })
            end
        end
    end
    self:answer_player(now)
    self.callouts:update(self.roster, now, sightings)
end

--- The next packet for a player, or nil once they have been told everything.
function Server:packet_for(player, now)
    local packet = self.callouts:write(player, self.roster, now)
    return packet ~= "" and packet or nil
end

return Server
