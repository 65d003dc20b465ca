# Most of a game's run time is the loading of shared libraries. Sanitizers need them all the same.
static_option = get_option('static').require(get_option('b_sanitize') == 'none',
  error_message: 'sanitizers need dynamic linking')
link_statically = static_option.allowed() and static_option.require(
  cpp.links('int main() {}', name: 'static libraries',
    args: ['-static', '-lboost_program_options', '-lutf8proc'] + (get_option('checker') ? ['-lcsv'] : [])),
  error_message: 'static libraries for libc, libstdc++, Boost, utf8proc and libcsv are needed').allowed()

program_options = dependency('boost', modules: ['program_options'], static: link_statically,
  include_type: 'system')
libraries = [cpp.find_library('utf8proc'), dependency('threads')]

configure_file(input: 'version.hpp.in', output: 'version.hpp',
  configuration: {'version': meson.project_version()})

# Each part is compiled as one unit, because most of a build is spent in parsing the same headers.
parts = {
  'engine': files(
    'game/board.cpp',
    'game/computer.cpp',
    'game/position.cpp',
    'game/review.cpp',
    'game/solver.cpp',
    'game/tictactoe.cpp',
    'gtp/engine.cpp',
    'gtp/framing.cpp',
    'io/encoding.cpp',
    'io/entry_reader.cpp',
    'io/file.cpp',
    'io/line_reader.cpp',
    'io/stream.cpp',
    'io/terminal.cpp',
    'io/text.cpp',
    'io/unicode.cpp',
    'play/assignment_style.cpp',
    'play/batch.cpp',
    'play/console.cpp',
    'play/grid_style.cpp',
    'play/match_style.cpp',
    'play/move_list.cpp',
    'play/numbered_style.cpp',
    'play/refusal.cpp',
    'play/ruled_board.cpp',
    'play/session.cpp',
  ),
}

commands = files(
  'cli/arguments.cpp',
  'cli/dispatch.cpp',
  'cli/engine_options.cpp',
  'cli/gtp_command.cpp',
  'cli/main.cpp',
  'cli/messages.cpp',
  'cli/play_command.cpp',
  'cli/spelling.cpp',
)

if get_option('checker')
  cpp.has_header('nlohmann/json.hpp', required: true)
  libraries += cpp.find_library('csv', has_headers: ['csv.h'])

  embedded = {'sample': fs.read('../transcripts/assignment/sample.transcript'),
              'page': fs.read('report/formats/page.css')}
  foreach name : ['conio.h', 'prelude.h', 'stdafx.h', 'support.h', 'tchar.h', 'windows.h',
                  'launch.py', 'survey.py', 'notebook.py', 'Fixed.java']
    embedded += {fs.stem(name): fs.read('submission/compat' / name)}
  endforeach
  configure_file(input: 'embedded.hpp.in', output: 'embedded.hpp', configuration: embedded)

  parts += {
    'checks': files(
      'grade/checks/entries.cpp',
      'grade/checks/finding.cpp',
      'grade/checks/rules.cpp',
      'grade/checks/rulings.cpp',
      'grade/checks/source_rules.cpp',
      'grade/checks/table.cpp',
      'grade/checks/winner.cpp',
    ),
    'grade': files(
      'grade/canaries.cpp',
      'grade/drive/cases.cpp',
      'grade/drive/discovery.cpp',
      'grade/drive/examination.cpp',
      'grade/drive/first_moves.cpp',
      'grade/drive/openings.cpp',
      'grade/drive/play.cpp',
      'grade/drive/probes.cpp',
      'grade/drive/runner.cpp',
      'grade/drive/trials.cpp',
      'grade/grader.cpp',
      'grade/model/bad_entries.cpp',
      'grade/model/convention.cpp',
      'grade/model/dialogue.cpp',
      'grade/model/suite.cpp',
      'grade/read/board.cpp',
      'grade/read/contrast.cpp',
      'grade/read/described.cpp',
      'grade/read/deviation.cpp',
      'grade/read/layout_fit.cpp',
      'grade/read/observation.cpp',
      'grade/read/players.cpp',
      'grade/read/results.cpp',
      'grade/read/turn.cpp',
      'grade/read/vocabulary.cpp',
    ),
    'process': files(
      'process/child.cpp',
      'process/conversation.cpp',
      'process/descriptor.cpp',
      'process/exception.cpp',
      'process/host_limits.cpp',
      'process/input_watch.cpp',
      'process/left_files.cpp',
      'process/lock_step.cpp',
      'process/proc.cpp',
      'process/program.cpp',
      'process/run.cpp',
      'process/sandbox/bubblewrap.cpp',
      'process/sandbox/init.cpp',
      'process/sandbox/sandbox.cpp',
      'process/shared_core.cpp',
      'process/spawn.cpp',
      'process/stopwatch.cpp',
      'process/supervisor.cpp',
    ),
    'report': files(
      'report/formats/cases_page.cpp',
      'report/formats/class_page.cpp',
      'report/formats/class_summary.cpp',
      'report/formats/csv.cpp',
      'report/formats/csv_report.cpp',
      'report/formats/details.cpp',
      'report/formats/feedback.cpp',
      'report/formats/feedback_archive.cpp',
      'report/formats/gradebook_report.cpp',
      'report/formats/gradescope_report.cpp',
      'report/formats/html.cpp',
      'report/formats/json_fields.cpp',
      'report/formats/json_report.cpp',
      'report/formats/junit_report.cpp',
      'report/formats/recognise.cpp',
      'report/formats/tap_report.cpp',
      'report/formats/text_report.cpp',
      'report/formats/zip.cpp',
      'report/marks_file.cpp',
      'report/name_index.cpp',
      'report/report.cpp',
      'report/results_file.cpp',
      'report/save_folder.cpp',
      'report/undecided.cpp',
      'report/worded.cpp',
      'report/wording/cases.cpp',
      'report/wording/endings.cpp',
      'report/wording/games.cpp',
      'report/wording/notes.cpp',
      'report/wording/scores.cpp',
      'report/wording/table.cpp',
      'report/wording/wording.cpp',
      'result/cause.cpp',
      'result/points.cpp',
      'result/score.cpp',
    ),
    'submission': files(
      'submission/build.cpp',
      'submission/build_folder.cpp',
      'submission/download/archive.cpp',
      'submission/download/dates.cpp',
      'submission/download/download.cpp',
      'submission/download/layouts.cpp',
      'submission/download/site_names.cpp',
      'submission/download/uses.cpp',
      'submission/download/zip_names.cpp',
      'submission/files.cpp',
      'submission/languages/c_build.cpp',
      'submission/languages/c_errors.cpp',
      'submission/languages/c_headers.cpp',
      'submission/languages/c_versions.cpp',
      'submission/languages/java_build.cpp',
      'submission/languages/languages.cpp',
      'submission/languages/outline.cpp',
      'submission/languages/python_build.cpp',
      'submission/languages/source_text.cpp',
      'submission/starter.cpp',
    ),
    'transcript': files(
      'transcript/cases/case.cpp',
      'transcript/cases/find_cases.cpp',
      'transcript/cases/partners.cpp',
      'transcript/compare/align.cpp',
      'transcript/compare/diff.cpp',
      'transcript/compare/leniency.cpp',
      'transcript/compare/match.cpp',
      'transcript/compare/paste.cpp',
      'transcript/compare/reconcile.cpp',
      'transcript/compare/subtleties.cpp',
      'transcript/edit_script.cpp',
      'transcript/format/parse.cpp',
      'transcript/format/write.cpp',
      'transcript/judge.cpp',
      'transcript/record.cpp',
      'transcript/replay.cpp',
      'transcript/terminal_run.cpp',
      'transcript/update.cpp',
      'transcript/validator.cpp',
    ),
  }
  commands += files(
    'cli/checking_options.cpp',
    'cli/class_cases.cpp',
    'cli/class_reports.cpp',
    'cli/grade_command.cpp',
    'cli/grade_options.cpp',
    'cli/inputs.cpp',
    'cli/outputs.cpp',
    'cli/program_under_test.cpp',
    'cli/progress.cpp',
    'cli/record_command.cpp',
    'cli/replay_command.cpp',
    'cli/report_command.cpp',
    'cli/scoring_options.cpp',
    'cli/settings_file.cpp',
    'cli/site_options.cpp',
  )
else
  commands += files('cli/without_checker.cpp')
endif

# The engine's speed comes from the compiler unrolling its plain loops.
# These other parts take no time to speak of, and are much quicker to build with less.
levels = {}
if get_option('optimization') == '2'
  levels = {'engine': '3', 'checks': '1', 'report': '1', 'submission': '1'}
elif get_option('b_sanitize') != 'none'
  levels = {'report': '0', 'submission': '0'}
endif

# The fuzzers steer by coverage, which slows the build of any part that records it.
fuzzed = get_option('fuzzers') ? ['engine', 'transcript'] : []

archives = []
foreach name, sources : parts
  archives += static_library(name, sources, dependencies: libraries, pic: false,
    cpp_args: name in fuzzed ? ['-fsanitize=fuzzer-no-link'] : [],
    override_options: ['optimization=' + levels.get(name, get_option('optimization'))])
endforeach
core = declare_dependency(link_with: archives, include_directories: '.', dependencies: libraries)

tictactoe = executable('tictactoe', commands, dependencies: [core, program_options],
  link_args: link_statically ? ['-static'] : [], install: true)
