catch_main = static_library('catch-main', 'catch_main.cpp', dependencies: catch2_dep)

library_tests = executable(
  'tacmap-tests',
  'adapter_test.cpp',
  'drawing_test.cpp',
  'host_types_test.cpp',
  'kernels_test.cpp',
  'properties_test.cpp',
  'styles_test.cpp',
  'values_test.cpp',
  'vectors_test.cpp',
  cpp_args: '-DTACMAP_VECTORS_DIR="@0@"'.format(meson.project_source_root() / 'conformance/vectors'),
  dependencies: [operations_dep, catch2_dep],
  link_with: catch_main,
)
test('library', library_tests, timeout: 300)

# Each of these replaces something for its whole program.
foreach name : ['allocation', 'assertion']
  program = executable(
    'tacmap-@0@-tests'.format(name),
    name + '_test.cpp',
    dependencies: [tacmap_dep, catch2_dep],
    link_with: catch_main,
  )
  test(name, program, timeout: 300)
endforeach
