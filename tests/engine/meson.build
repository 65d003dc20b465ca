# Each file holds the Boost.Test suite that it is named for.
in_process = ['game/all_games', 'game/computer', 'game/match', 'io/entries', 'play/advice',
              'golden', '../support/scenario_format']
through_the_program = ['gtp/gtp', 'play/command_line', 'play/interactive']

sources = []
foreach suite : in_process + through_the_program
  sources += suite + '_test.cpp'
endforeach
engine_tests = executable('engine_tests', boost_main, sources,
  dependencies: [support, expect, linked_cli, boost_test], override_options: ['optimization=1'])

foreach suite : in_process + through_the_program
  test(fs.name(suite), engine_tests, args: '--run_test=' + fs.name(suite), depends: programs,
    suite: suite in in_process ? [] : 'program', kwargs: as_tap)
endforeach

test('play_scenarios', scenario_tests, args: ['--', meson.current_source_dir() / 'scenarios/play'],
  depends: programs, suite: 'program', kwargs: as_tap)
if ncurses.found()
  test('tui_scenarios', scenario_tests, args: ['--', meson.current_source_dir() / 'scenarios/tui'],
    depends: programs, suite: 'program', kwargs: as_tap)
endif
test('library_scenarios', scenario_tests, priority: 1, kwargs: as_tap,
  args: ['--', meson.current_source_dir() / 'scenarios/library'])
