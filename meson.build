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

fs = import('fs')
cpp = meson.get_compiler('cpp')
if cpp.get_argument_syntax() == 'msvc'
  add_project_arguments('/utf-8', language: 'cpp')
else
  add_project_arguments('-Wconversion', '-Wshadow', language: 'cpp')
endif

tacmap_dep = declare_dependency(include_directories: 'include')
meson.override_dependency('tacmap', tacmap_dep)

if get_option('tacmap_c')
  # These flags leave the library needing no C++ run-time library.
  c_api_arguments = ['-DTACMAP_C_EXPORTS']
  if cpp.get_argument_syntax() != 'msvc'
    c_api_arguments += ['-fno-exceptions', '-fno-rtti', '-fno-threadsafe-statics', '-U_GLIBCXX_ASSERTIONS']
  endif
  abi_version = fs.read('include/tacmap/c/base.h').split('TACMAP_ABI_VERSION = ')[1].split(',')[0]
  libm = cpp.find_library('m', required: false)
  # The bindings load tacmap_c.dll, to which Meson would add a prefix and a version.
  is_dll = host_machine.system() == 'windows' and get_option('default_library') != 'static'
  c_api_naming = is_dll ? {'name_prefix': ''} : {'soversion': abi_version}
  tacmap_c = library(
    'tacmap_c',
    'cmake/tacmap_c.cpp',
    cpp_args: c_api_arguments,
    dependencies: [tacmap_dep, libm],
    gnu_symbol_visibility: 'inlineshidden',
    link_args: cpp.get_supported_link_arguments(
      '-Wl,--version-script=' + meson.current_source_dir() / 'cmake/tacmap_c.map',
    ),
    override_options: ['cpp_std=c++17'],
    kwargs: c_api_naming,
    install: not meson.is_subproject() or get_option('default_library') != 'static',
  )
  tacmap_c_dep = declare_dependency(include_directories: 'include', link_with: tacmap_c, dependencies: libm)
  meson.override_dependency('tacmap_c', tacmap_c_dep)
endif

# As a subproject, that is all.
if meson.is_subproject()
  subdir_done()
endif

install_subdir('include/tacmap', install_dir: get_option('includedir'))
install_data('LICENSE', install_dir: get_option('datadir') / 'doc/tacmap')

# The same relocatable files that CMake installs. Meson keeps these folders relative when they are under the prefix.
pkgconfig_dirs = {'tacmap': get_option('datadir') / 'pkgconfig'}
if get_option('tacmap_c')
  pkgconfig_dirs += {'tacmap_c': get_option('libdir') / 'pkgconfig'}
endif
foreach name, pkgconfig_dir : pkgconfig_dirs
  up_to_prefix = '${pcfiledir}'
  foreach folder : pkgconfig_dir.split('/')
    up_to_prefix += '/..'
  endforeach
  pkgconfig_prefix = fs.is_absolute(pkgconfig_dir) ? get_option('prefix') : up_to_prefix
  configure_file(
    input: 'cmake' / name + '.pc.in',
    output: name + '.pc',
    configuration: {
      'PROJECT_VERSION': meson.project_version(),
      'pkgconfig_includedir': pkgconfig_prefix / get_option('includedir'),
      'pkgconfig_libdir': pkgconfig_prefix / get_option('libdir'),
    },
    install_dir: pkgconfig_dir,
  )
endforeach

# Given a folder and a pattern, it prints the names that match. So Meson builds the files that CMake does.
list_files = [find_program('python3'), '-c', 'import fnmatch, os, sys; print(*sorted(fnmatch.filter(os.listdir(sys.argv[1]), sys.argv[2])))']

if get_option('conformance').allowed()
  subdir('conformance')
endif
if get_option('examples').allowed()
  subdir('examples')
endif
if get_option('benchmarks').allowed()
  subdir('bench')
endif
