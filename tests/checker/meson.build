programs += [
  executable('chameleon', '../submissions/chameleon.cpp', kwargs: as_others_build),
  executable('unruly', 'children/unruly.cpp', kwargs: as_others_build),
]

# The program as a conda or home-folder prefix has it, with a library that is not under /usr.
elsewhere = shared_library('elsewhere', 'children/elsewhere.cpp')
programs += executable('tictactoe_with_a_library',
  objects: tictactoe.extract_all_objects(recursive: false), dependencies: linked_cli,
  link_with: elsewhere, link_args: ['-Wl,--no-as-needed', elsewhere.full_path()])

# Each file holds the Boost.Test suite that it is named for.
suites = {
  'in_process': [
    'base/saved_text',
    'grade/against_computer',
    'grade/dialogues',
    'grade/faults',
    'grade/following_games',
    'grade/grade_suite',
    'grade/learning',
    'grade/mutation',
    'grade/reading_results',
    'grade/rulings',
    'grade/run_tree',
    'grade/variety',
    'grade/vocabulary',
    'grade/winners',
    'process/interpreters',
    'process/left_behind',
    'result/marks',
    'result/results',
    'result/scores',
    'submission/builds',
    'submission/layouts',
    'transcript/matching',
    'transcript/number_rules',
    'transcript/suites',
    'transcript/transcript_format',
  ],
  'program': [
    '../cli/docs',
    'grade/grade_limits',
    'process/nothing_lost',
    'process/sandbox',
    'process/unruly_children',
    'transcript/finding_cases',
    'transcript/record',
    'transcript/replay',
    'transcript/round_trip',
  ],
}

# These suites walk long tables, so Meson gets them in shares that it can run side by side.
shares = {'mutation': 2}

foreach kind, paths : suites
  sources = kind == 'in_process' ? ['support/in_process.cpp'] : ['transcript/generated_program.cpp']
  foreach path : paths
    sources += path + '_test.cpp'
  endforeach
  tester = executable(kind + '_tests', boost_main, sources,
    dependencies: [support, checker, boost_test],
    override_options: ['optimization=' + (kind == 'program' ? '0' : '1')])

  foreach path : paths
    name = fs.name(path)
    count = shares.get(name, 1)
    foreach share : range(count)
      test(count == 1 ? name : '@0@_@1@'.format(name, share + 1), tester,
        args: ['--run_test=' + name, '--', share.to_string(), count.to_string()],
        depends: kind == 'program' ? programs : [], suite: kind, kwargs: as_tap)
    endforeach
  endforeach
endforeach

# One test for each folder, whose files are found when it runs. Each slow file is a test of its own.
scenarios = meson.current_source_dir() / 'scenarios'
foreach area : run_command('ls', scenarios, check: true).stdout().split()
  if area != 'slow'
    test(area + '_scenarios', scenario_tests, args: ['--', scenarios / area], depends: programs,
      suite: 'program', priority: 1, kwargs: as_tap)
  endif
endforeach
foreach file : run_command('ls', scenarios / 'slow', check: true).stdout().split()
  test(fs.stem(file), scenario_tests, args: ['--', scenarios / 'slow', fs.stem(file)],
    depends: programs, suite: ['program', 'slow'], priority: 2, kwargs: as_tap)
endforeach
test('corpus', files('../corpus/regrade'), env: test_env, depends: tictactoe, suite: 'slow',
  priority: 3, timeout: 1200)

# One reported test for each transcript. Finding none is a failure.
transcripts = meson.project_source_root() / 'transcripts'
replay = ['replay', '--format', 'tap']
test('transcripts', tictactoe, args: [replay, engine_limits, transcripts], kwargs: as_tap)
test('transcripts_in_lock_step', tictactoe,
  args: [replay, '--terminal', engine_limits, transcripts], kwargs: as_tap)
test('model_answer', tictactoe,
  args: [replay, transcripts / 'assignment', transcripts / 'extended', '--', model_answer],
  kwargs: as_tap)
