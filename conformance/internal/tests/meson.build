catch_main = static_library('catch-main', 'catch_main.cpp', dependencies: catch2_dep)

# Each of these replaces something for its whole program.
apart = ['allocation', 'assertion']
test_files = []
foreach file : run_command(list_files, meson.current_source_dir(), '*_test.cpp', check: true).stdout().split()
  test_files += file.replace('_test.cpp', '') in apart ? [] : [file]
endforeach

library_tests = executable(
  'tacmap-tests',
  test_files,
  cpp_args: '-DTACMAP_VECTORS_DIR="@0@"'.format(meson.project_source_root() / 'conformance/vectors'),
  dependencies: [operations_dep, catch2_dep],
  link_with: catch_main,
  override_options: ['unity=on', 'unity_size=9'],
)
test('library', library_tests, timeout: 900, suite: 'library')

foreach name : apart
  program = executable(
    'tacmap-@0@-tests'.format(name),
    name + '_test.cpp',
    dependencies: [tacmap_dep, catch2_dep],
    link_with: catch_main,
  )
  test(name, program, timeout: 300)
endforeach
