operations = static_library(
  'tacmap-operations',
  'basic_operations.cpp',
  'client_operations.cpp',
  'draw_operations.cpp',
  'grid_operations.cpp',
  'json_io.cpp',
  'map_operations.cpp',
  'overlay_operations.cpp',
  'panel_operations.cpp',
  'protocol.cpp',
  'radar_operations.cpp',
  'screen_operations.cpp',
  'server_operations.cpp',
  dependencies: [tacmap_dep, json_dep],
)
operations_dep = declare_dependency(
  link_whole: operations,
  include_directories: '.',
  dependencies: [tacmap_dep, json_dep],
)

adapter = executable('tacmap-adapter', 'main.cpp', dependencies: operations_dep)
