boost_test = dependency('boost', modules: ['unit_test_framework'], include_type: 'system',
  required: get_option('tests'))
if not boost_test.found()
  subdir_done()
endif

# The suite `slow` waits for compilers. The suite `program` is for on-nothing.
add_test_setup('quick', exclude_suites: 'slow', is_default: true)
add_test_setup('all')

# These stand for other people's programs, so they are built as those are: with no sanitizer.
as_others_build = {
  'cpp_args': '-fno-sanitize=all',
  'link_args': '-fno-sanitize=all',
  'override_options': ['optimization=2', 'unity=off'],
}
model_answer = executable('model_answer', 'submissions/model_answer.cpp', kwargs: as_others_build)
programs = [tictactoe, model_answer]

# A sanitized engine reserves far more memory than the default limit.
engine_limits = get_option('b_sanitize') != 'none' ? ['--max-memory', '0'] : []
test_env = environment({
  'TICTACTOE': tictactoe.full_path(),
  'ROOT': meson.project_source_root(),
  'ENGINE_LIMITS': ' '.join(engine_limits),
  'BOOST_TEST_COLOR_OUTPUT': 'no', # Escape codes would make Meson's JUnit log invalid.
  'BOOST_TEST_LOG_SINK': 'stderr', # Stdout is for TAP alone.
})
test_env.prepend('PATH', meson.project_build_root() / 'src', meson.current_build_dir(),
  meson.current_build_dir() / 'checker')
as_tap = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

support = declare_dependency(
  link_with: static_library('support', 'support/command.cpp', 'support/live.cpp',
    'support/referee.cpp', 'support/scenario.cpp', 'support/shell.cpp', dependencies: engine,
    pic: false, override_options: ['optimization=1']),
  include_directories: '.',
  dependencies: engine,
)
# The tests are linked dynamically, whatever the program is.
linked_cli = [cli, dependency('boost', modules: ['program_options'], include_type: 'system')]
boost_main = files('support/main.cpp', 'support/tap.cpp')
scenario_tests = executable('scenario_tests', 'support/scenario_main.cpp', 'support/tap.cpp',
  dependencies: [support, boost_test], override_options: ['optimization=0'])

layers = []
foreach name, folder : folders
  layers += ' '.join([name] + folder['uses'])
endforeach
test('layers', files('layers'), args: [meson.project_source_root() / 'src', layers])
test('manuals', files('manuals'), args: meson.project_source_root() / 'man')

subdir('engine')
if get_option('checker')
  subdir('checker')
  subdir('fuzz')
  subdir('bench')
endif
