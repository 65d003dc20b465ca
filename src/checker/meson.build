# The engine's tests need these two to replay its transcripts, even in a build without the checker.
# Each folder is compiled as one unit.
readers = []
foreach name : ['base', 'expect']
  subdir(name)
  readers += static_library(name, folders[name]['sources'], dependencies: engine, pic: false,
    cpp_args: name == 'expect' ? fuzzed : [], build_by_default: false)
endforeach
expect = declare_dependency(link_with: readers, include_directories: '.', dependencies: engine)

if not get_option('checker')
  subdir_done()
endif

cpp.has_header('nlohmann/json.hpp', required: true)
checker_libraries = [expect, cpp.find_library('csv', has_headers: ['csv.h'])]

embedded = {'sample': fs.read('../../transcripts/assignment/sample.transcript'),
            'page': fs.read('report/formats/page.css')}
foreach name : ['conio.h', 'prelude.h', 'stdafx.h', 'support.h', 'tchar.h', 'windows.h',
                'launch.py', 'survey.py', 'notebook.py', 'Fixed.java']
  embedded += {fs.stem(name): fs.read('submission/compat' / name)}
endforeach
configure_file(input: 'embedded.hpp.in', output: 'embedded.hpp', configuration: embedded)

# These folders take no time to speak of, and are much quicker to build with less optimisation.
levels = {}
if get_option('optimization') == '2'
  levels = {'report': '1', 'submission': '1'}
elif get_option('b_sanitize') != 'none'
  levels = {'report': '0', 'submission': '0'}
endif

archives = []
foreach name : ['process', 'result', 'transcript', 'submission', 'grade', 'report']
  subdir(name)
  archives += static_library(name, folders[name]['sources'], dependencies: checker_libraries,
    pic: false, override_options: ['optimization=' + levels.get(name, get_option('optimization'))])
endforeach

checker = declare_dependency(link_with: archives, include_directories: '.',
  dependencies: checker_libraries)
