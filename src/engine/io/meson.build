folders += {'io': {
  'uses': [],
  'sources': files(
    'encoding.cpp',
    'entry_reader.cpp',
    'file.cpp',
    'line_reader.cpp',
    'stream.cpp',
    'terminal.cpp',
    'text.cpp',
    'unicode.cpp',
  ),
}}
