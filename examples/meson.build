fs = import('fs')
page_parts = configuration_data()
foreach part : ['page.html', 'page.css', 'recording.js', 'terrain.js', 'textures.js', 'render.js', 'player.js']
  page_parts.set(part.underscorify(), fs.read('skirmish/page' / part))
endforeach
configure_file(input: 'skirmish/page_parts.hpp.in', output: 'page_parts.hpp', configuration: page_parts)

check_output = find_program('tests/check_output.py')
foreach name, source : {
  'only_grid': 'only_grid.cpp',
  'only_pings': 'only_pings.cpp',
  'only_radar': 'only_radar.cpp',
  'skirmish': 'skirmish/main.cpp',
}
  program = executable('example_' + name, source, dependencies: tacmap_dep)
  test('example_' + name, check_output, args: [name, program], timeout: 300)
endforeach

sdl2 = dependency('sdl2', version: '>=2.0.20', required: false, include_type: 'system')
if sdl2.found()
  executable('example_playground', 'playground/main.cpp', 'playground/app.cpp', dependencies: [tacmap_dep, sdl2])
else
  message('SDL2 2.0.20 or later is missing: skipping the playground (libsdl2-dev)')
endif
