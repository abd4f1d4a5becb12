json_dep = dependency('nlohmann_json', required: get_option('conformance'))
if not json_dep.found()
  subdir_done()
endif
subdir('reference')

# Version 2 or 3, without a main(): Debian has no pkg-config file for the one that Catch2 ships.
catch2_dep = dependency('catch2', required: get_option('conformance'))
if catch2_dep.found()
  subdir('internal/tests')
endif

python = find_program('python3')
run = files('run.py')
test('suite-is-whole', python, args: [run, '--check-suite'], timeout: 300)
test('reference-conforms', python, args: [run, '--', adapter], timeout: 300)
runner_tests = meson.current_source_dir() / 'internal/tests/runner'
test('runner', python, args: ['-m', 'unittest', 'discover', '-s', runner_tests], timeout: 900, suite: 'python')

node = find_program('node', required: get_option('conformance'))
if node.found()
  port = ['--topic', 'ping,history,grid', '--', node.full_path(), files('../examples/port-js/adapter.js')]
  test('port-js-conforms', python, args: [run, port], timeout: 300)
  test('port-js-agrees', python, args: [run, '--differential', '--reference', adapter, port], timeout: 300)
endif
