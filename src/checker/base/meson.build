folders += {'base': {
  'uses': ['io'],
  'sources': files(
    'backups.cpp',
    'encoding.cpp',
    'files.cpp',
    'interruption.cpp',
    'save_folder.cpp',
    'text.cpp',
    'unicode.cpp',
    'unique_name.cpp',
  ),
}}
