folders += {'gtp': {
  'uses': ['io', 'game'],
  'sources': files(
    'engine.cpp',
    'framing.cpp',
  ),
}}
