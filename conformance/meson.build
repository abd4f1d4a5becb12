json_dep = dependency('nlohmann_json', required: get_option('conformance'))
if not json_dep.found()
  subdir_done()
endif
subdir('reference')

# Version 2 or 3, without a main(): Debian has no pkg-config file for the one that Catch2 ships.
catch2_dep = dependency('catch2', required: get_option('conformance'))
if catch2_dep.found() and fs.exists('tests/meson.build')
  subdir('tests')
endif
