folders += {'expect': {
  'uses': ['io', 'base'],
  'sources': files(
    'case.cpp',
    'edit_script.cpp',
    'leniency.cpp',
    'match.cpp',
    'number_reader.cpp',
    'parse.cpp',
    'pattern.cpp',
    'write.cpp',
  ),
}}
