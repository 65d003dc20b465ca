folders += {'cli': {
  'uses': ['io', 'game', 'play', 'gtp', 'tui',
           'base', 'expect', 'process', 'result', 'transcript', 'submission', 'grade', 'report'],
}}

command_sources = files(
  'arguments.cpp',
  'dispatch.cpp',
  'engine_options.cpp',
  'gtp_command.cpp',
  'messages.cpp',
  'play_command.cpp',
  'spelling.cpp',
  'tui_command.cpp',
)

if get_option('checker')
  command_sources += files(
    'checking_options.cpp',
    'class_reports.cpp',
    'grade_command.cpp',
    'grade_options.cpp',
    'hidden_cases.cpp',
    'idle_options.cpp',
    'inputs.cpp',
    'keyboard.cpp',
    'one_student.cpp',
    'outputs.cpp',
    'program_under_test.cpp',
    'progress.cpp',
    'record_command.cpp',
    'replay_command.cpp',
    'report_command.cpp',
    'scoring_options.cpp',
    'settings_file.cpp',
    'site_options.cpp',
  )
else
  command_sources += files('without_checker.cpp')
endif
