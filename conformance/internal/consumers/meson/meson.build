project('game', 'cpp', default_options: ['cpp_std=c++17'])

tacmap_dep = dependency('tacmap')
message('Found tacmap', tacmap_dep.version(), 'as', tacmap_dep.type_name())

executable('game', 'game.cpp', dependencies: tacmap_dep)
