families = run_command(list_files, meson.current_source_dir(), '*_operations.cpp', check: true).stdout().split()
operations = static_library(
  'tacmap-operations',
  families,
  'json_io.cpp',
  'protocol.cpp',
  override_options: ['unity=on', 'unity_size=100'],  # It compiles in a third of the time.
  dependencies: [tacmap_dep, json_dep],
)
operations_dep = declare_dependency(
  link_whole: operations,
  include_directories: '.',
  dependencies: [tacmap_dep, json_dep],
)

adapter = executable('tacmap-adapter', 'main.cpp', dependencies: operations_dep)
