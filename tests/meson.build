boost_test = dependency('boost', modules: ['unit_test_framework'], include_type: 'system',
  required: get_option('tests'))
if not boost_test.found()
  subdir_done()
endif

# These stand for other people's programs, so they are built as those are: with no sanitizer.
plain = ['-fno-sanitize=all']
children = []
foreach source : ['submissions/model_answer.cpp', 'submissions/chameleon.cpp', 'children/unruly.cpp']
  children += executable(fs.stem(source), source, cpp_args: plain, link_args: plain,
    override_options: ['optimization=2', 'unity=off'])
endforeach

# The program as a conda or home-folder prefix has it, with a library that is not under /usr.
elsewhere = shared_library('elsewhere', 'children/elsewhere.cpp')
children += executable('tictactoe_with_a_library', objects: tictactoe.extract_all_objects(recursive: false),
  dependencies: [checker, dependency('boost', modules: ['program_options'], include_type: 'system')],
  link_with: elsewhere, link_args: ['-Wl,--no-as-needed', elsewhere.full_path()])

sanitized = get_option('b_sanitize') != 'none'
# A sanitized engine reserves far more memory than the default limit.
engine_limits = sanitized ? ['--max-memory', '0'] : []
test_env = environment({
  'TICTACTOE': tictactoe.full_path(),
  'ROOT': meson.project_source_root(),
  'ENGINE_LIMITS': ' '.join(engine_limits),
  'BOOST_TEST_COLOR_OUTPUT': 'no', # Escape codes would make Meson's JUnit log invalid.
  'BOOST_TEST_LOG_SINK': 'stderr', # Stdout is for TAP alone.
})
test_env.prepend('PATH', meson.project_build_root() / 'src', meson.current_build_dir())

support = declare_dependency(
  link_with: static_library('support', 'support/in_process.cpp', 'support/command.cpp', 'support/live.cpp',
    'support/referee.cpp', 'support/shell.cpp', dependencies: checker, pic: false,
    override_options: ['optimization=1']),
  dependencies: checker,
)

# Each file holds the Boost.Test suite that it is named for. Those in cli run the executable.
suites = [
  'cli/grade/grade_limits',
  'cli/process/sandbox',
  'cli/process/nothing_lost',
  'cli/process/unruly_children',
  'cli/play/command_line',
  'cli/play/interactive',
  'cli/gtp/gtp',
  'cli/transcript/replay',
  'cli/transcript/record',
  'cli/transcript/finding_cases',
  'cli/docs',
  'cli/scenario_format',
  'unit/game/all_games',
  'unit/game/computer',
  'unit/io/entries',
  'unit/transcript/transcript_format',
  'unit/transcript/matching',
  'unit/result/marks',
  'unit/result/results',
  'unit/result/scores',
  'unit/submission/layouts',
  'unit/grade/grade_suite',
  'unit/grade/dialogues',
  'unit/grade/faults',
  'unit/grade/variety',
  'unit/grade/mutation',
]
test_sources = {
  'unit': ['main.cpp', 'support/tap.cpp'],
  'cli': ['main.cpp', 'support/tap.cpp', 'support/scenario.cpp'],
  'scenario': ['scenarios/main.cpp', 'support/tap.cpp', 'support/scenario.cpp'],
}
foreach suite : suites
  kind = suite.split('/')[0]
  test_sources += {kind: test_sources[kind] + [suite + '_test.cpp']}
endforeach
testers = {}
foreach kind, sources : test_sources
  testers += {kind: executable(kind + '_tests', sources, dependencies: [support, boost_test],
    override_options: ['optimization=' + (kind == 'unit' ? '1' : '0')])}
endforeach

# These suites walk long tables, so Meson gets them in shares that it can run side by side.
shares = {'mutation': 2}
foreach suite : suites
  name = fs.name(suite)
  count = shares.get(name, 1)
  foreach share : range(count)
    test(count == 1 ? name : '@0@_@1@'.format(name, share + 1), testers[suite.split('/')[0]],
      args: ['--run_test=' + name, '--', share.to_string(), count.to_string()], env: test_env,
      depends: suite.startswith('unit') ? [] : [tictactoe, children], protocol: 'tap', timeout: 600)
  endforeach
endforeach

# One test for each folder. The files in it are found when the test runs.
areas = run_command('find', meson.current_source_dir() / 'scenarios', '-mindepth', '1',
  '-maxdepth', '1', '-type', 'd', '-printf', '%f ', check: true)
foreach area : areas.stdout().split()
  test(area + '_scenarios', testers['scenario'], args: ['--', area], env: test_env,
    depends: [tictactoe, children], protocol: 'tap', timeout: 600)
endforeach

# One reported test for each transcript. Finding none is a failure.
transcripts = meson.project_source_root() / 'transcripts'
test('transcripts', tictactoe, protocol: 'tap', timeout: 300,
  args: ['replay', '--format', 'tap', engine_limits, transcripts])
test('transcripts_in_lock_step', tictactoe, protocol: 'tap', timeout: 300,
  args: ['replay', '--terminal', '--format', 'tap', engine_limits, transcripts])
test('model_answer', tictactoe, protocol: 'tap', timeout: 300,
  args: ['replay', '--format', 'tap', transcripts / 'assignment', transcripts / 'extended', '--',
         children[0]])

if get_option('fuzzers')
  foreach target : ['entries', 'gtp', 'transcript']
    fuzzer = executable('fuzz_' + target, 'fuzz' / target + '.cpp', dependencies: checker,
      cpp_args: '-fsanitize=fuzzer', link_args: '-fsanitize=fuzzer')
    test('fuzz_' + target, fuzzer, timeout: 300, args: ['-seed=1', '-runs=100000',
      '-max_total_time=30', '-max_len=1024', '-dict=' + meson.current_source_dir() / 'fuzz/words.dict'])
  endforeach
endif

foreach name : get_option('benchmarks') ? ['play', 'gtp', 'replay', 'grade', 'report'] : []
  bench = executable('bench_' + name, 'bench' / name + '.cpp', 'bench/measure.cpp',
    dependencies: support, include_directories: '.')
  benchmark(name, bench, env: test_env, depends: [tictactoe, children], timeout: 1800)
endforeach
