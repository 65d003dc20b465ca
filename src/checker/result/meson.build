folders += {'result': {
  'uses': ['io', 'game', 'process'],
  'sources': files(
    'cause.cpp',
    'points.cpp',
    'score.cpp',
  ),
}}
