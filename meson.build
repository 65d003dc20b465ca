project('tictactoe', 'cpp',
  version: '2.1.0',
  meson_version: '>=0.61',
  default_options: ['cpp_std=c++20', 'optimization=2', 'debug=false', 'warning_level=3',
                    'unity=on', 'unity_size=100'],
)

fs = import('fs')
cpp = meson.get_compiler('cpp')
add_project_arguments(
  # Designated initialisers leave members at their defaults on purpose.
  '-Wconversion', '-Wshadow', '-Wno-missing-field-initializers',
  # GCC 12 sees overlapping copies in plain std::string code (GCC bug 105329).
  # In a unity build it also takes each source file for a header that leaks its private types.
  cpp.get_id() == 'gcc' ? ['-Wno-restrict', '-Wno-subobject-linkage'] : [],
  language: 'cpp',
)

# Each folder of the source adds its files, and the folders that it may include from.
folders = {}

# A parent project gets the rules as a library, and no program, test or installed file.
if meson.is_subproject()
  subdir('src/engine/game')
  boost_headers = dependency('boost', include_type: 'system')
  rules = static_library('tictactoe-rules', folders['game']['sources'], 'src/engine/io/text.cpp',
    include_directories: 'src/engine', dependencies: boost_headers, pic: true,
    build_by_default: false, override_options: ['cpp_std=c++20'])
  meson.override_dependency('tictactoe',
    declare_dependency(link_with: rules, include_directories: 'src/engine'))
  subdir_done()
endif

subdir('src')
subdir('tests')

install_man('man/tictactoe.6', 'man/tictactoe-gtp.7')
if get_option('checker')
  install_man('man/tictactoe-replay.6', 'man/tictactoe-transcript.5', 'man/tictactoe-grade.6',
    'man/tictactoe-report.6', 'man/tictactoe-results.5')
endif
install_subdir('transcripts', install_dir: get_option('datadir') / 'tictactoe')
install_data('src/cli/completion.bash', rename: 'tictactoe',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions')
