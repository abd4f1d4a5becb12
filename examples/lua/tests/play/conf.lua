-- A LÖVE program that plays the game in examples/lua, which must be the working directory.
dofile("conf.lua")

-- LÖVE's own handler would show the error in the window, and wait.
function love.errorhandler(fault)
    io.stderr:write(debug.traceback(tostring(fault)), "\n")
    os.exit(1)
end
