folders += {'base': {
  'uses': ['io'],
  'sources': files(
    'encoding.cpp',
    'files.cpp',
    'save_folder.cpp',
    'text.cpp',
    'unicode.cpp',
  ),
}}
