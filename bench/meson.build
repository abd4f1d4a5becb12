google_benchmark = dependency('benchmark', required: get_option('benchmarks'), include_type: 'system')
if not google_benchmark.found() or meson.get_compiler('cpp').get_argument_syntax() == 'msvc'
  message('The benchmarks need Google Benchmark (libbenchmark-dev), and GCC or Clang: skipping them')
  subdir_done()
endif

# CMakeLists.txt gives the reasons.
bench_args = ['-falign-loops=64']
bench_options = get_option('optimization') == '0' ? ['optimization=2', 'debug=false', 'b_ndebug=true'] : []

peers = ['peers/loops.cpp', 'peers/copy.cpp']
bench_deps = [tacmap_dep, google_benchmark]
foreach peer, package : {'glm': 'glm', 'eigen': 'eigen3', 'imgui': 'imgui', 'libtcod': 'libtcod'}
  found = dependency(package, required: false, include_type: 'system')
  if found.found()
    peers += 'peers' / peer + '.cpp'
    peers += peer == 'imgui' ? ['peers/imgui_hud.cpp'] : []
    bench_deps += found
    bench_args += '-DTACMAP_BENCH_' + peer.to_upper()
  endif
endforeach

common = {'dependencies': bench_deps, 'override_options': bench_options}
case_files = run_command(list_files, meson.current_source_dir(), '*.cpp', check: true).stdout().split()
cases = static_library('bench-cases', case_files, cpp_args: bench_args, pic: false, kwargs: common)
bench = executable('tacmap-bench', peers, link_whole: cases, cpp_args: bench_args, kwargs: common)
executable('tacmap-bench-native', peers, link_whole: cases, cpp_args: bench_args + ['-O3', '-march=native'],
           build_by_default: false, kwargs: common)

test('bench-results-agree', bench, args: ['--benchmark_min_time=0'], timeout: 300)
benchmark('tacmap-bench', bench, timeout: 1200)
