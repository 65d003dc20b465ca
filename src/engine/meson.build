configure_file(input: 'version.hpp.in', output: 'version.hpp',
  configuration: {'version': meson.project_version()})

engine_sources = []
foreach name : ['io', 'game', 'play', 'gtp']
  subdir(name)
  engine_sources += folders[name]['sources']
endforeach

engine_libraries = [cpp.find_library('utf8proc'), dependency('threads')]

# It is compiled as one unit, because most of a build is spent in parsing the same headers.
# Its speed comes from the compiler unrolling its plain loops.
engine = declare_dependency(
  link_with: static_library('engine', engine_sources, dependencies: engine_libraries, pic: false,
    cpp_args: fuzzed, override_options: get_option('optimization') == '2' ? ['optimization=3'] : []),
  include_directories: '.',
  dependencies: engine_libraries,
)

subdir('tui')
