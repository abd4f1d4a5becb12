std = "luajit"
max_line_length = 120
for _, path in ipairs({ "main.lua", "conf.lua", "game", "tests/play" }) do
    files[path] = { globals = { "love" } }
end
