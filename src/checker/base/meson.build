folders += {'base': {
  'uses': ['io'],
  'sources': files(
    'encoding.cpp',
    'files.cpp',
    'text.cpp',
    'unicode.cpp',
  ),
}}
