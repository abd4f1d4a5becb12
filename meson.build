project(
  'tacmap',
  'cpp',
  # Meson can read no file this early. Where there is no python3, it runs this with its own.
  version: run_command(
    find_program('python3'),
    '-c',
    'import re, sys; print(*re.findall(r"define TACMAP_VERSION_[A-Z]{5} ([0-9]+)", open(sys.argv[1]).read()), sep=".")',
    files('include/tacmap/core/version.hpp'),
    check: true,
  ).stdout().strip(),
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['cpp_std=c++17', 'warning_level=3'],
)

tacmap_dep = declare_dependency(include_directories: 'include')
meson.override_dependency('tacmap', tacmap_dep)

# As a subproject, that one dependency is all.
if meson.is_subproject()
  subdir_done()
endif

if meson.get_compiler('cpp').get_argument_syntax() == 'msvc'
  add_project_arguments('/utf-8', language: 'cpp')
else
  add_project_arguments('-Wconversion', '-Wshadow', language: 'cpp')
endif

install_subdir('include/tacmap', install_dir: get_option('includedir'))
install_data('LICENSE', install_dir: get_option('datadir') / 'doc/tacmap')

fs = import('fs')

# The same relocatable file that CMake installs. Meson keeps these folders relative when they are under the prefix.
pkgconfig_dir = get_option('datadir') / 'pkgconfig'
up_to_prefix = '${pcfiledir}'
foreach folder : pkgconfig_dir.split('/')
  up_to_prefix += '/..'
endforeach
pkgconfig_prefix = fs.is_absolute(pkgconfig_dir) ? get_option('prefix') : up_to_prefix
configure_file(
  input: 'cmake/tacmap.pc.in',
  output: 'tacmap.pc',
  configuration: {
    'PROJECT_VERSION': meson.project_version(),
    'pkgconfig_includedir': pkgconfig_prefix / get_option('includedir'),
  },
  install_dir: pkgconfig_dir,
)

if get_option('conformance').allowed()
  subdir('conformance')
endif
if get_option('examples').allowed()
  subdir('examples')
endif
if get_option('benchmarks').allowed()
  subdir('bench')
endif
