ncurses = cpp.find_library('ncursesw', has_headers: ['curses.h'], required: get_option('tui'))
terminal_flags = []
if ncurses.found()
  # Some systems keep the description of terminals in a library of its own.
  tinfo = cpp.find_library('tinfo', required: false)
  terminal_flags = tinfo.found() ? ['-lncursesw', '-ltinfo'] : ['-lncursesw']
  ncurses = declare_dependency(dependencies: [ncurses, tinfo])
endif

# Most of a game's run time is the loading of shared libraries. Sanitizers need them all the same.
static_option = get_option('static').require(get_option('b_sanitize') == 'none',
  error_message: 'sanitizers need dynamic linking')
link_statically = static_option.allowed() and static_option.require(
  cpp.links('int main() {}', name: 'static libraries',
    args: ['-static', '-lboost_program_options', '-lutf8proc'] + terminal_flags
      + (get_option('checker') ? ['-lcsv'] : [])),
  error_message: 'static libraries for libc, libstdc++, Boost, utf8proc, ncurses and libcsv are needed').allowed()

# The fuzzers steer by coverage, which slows the build of any library that records it.
fuzzed = get_option('fuzzers') ? ['-fsanitize=fuzzer-no-link'] : []

subdir('engine')
subdir('checker')
subdir('cli')

program_options = dependency('boost', modules: ['program_options'], static: link_statically,
  include_type: 'system')
cli_libraries = [tui, get_option('checker') ? checker : engine]

# All of the program but its main, so that the tests can run a command in their own process.
commands = static_library('commands', command_sources, pic: false,
  dependencies: [cli_libraries, program_options.partial_dependency(includes: true, compile_args: true)])
cli = declare_dependency(link_with: commands, include_directories: '.', dependencies: cli_libraries)

tictactoe = executable('tictactoe', 'cli/main.cpp', dependencies: [cli, program_options],
  link_args: link_statically ? ['-static'] : [], install: true)
