function love.conf(settings)
    settings.version = "11.4"
    settings.window.title = "Supply run: tacmap in LÖVE"
    settings.window.width, settings.window.height = 960, 600
    settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
end
