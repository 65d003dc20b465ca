folders += {'result': {
  'uses': ['io', 'game', 'base', 'process'],
  'sources': files(
    'cause.cpp',
    'points.cpp',
    'score.cpp',
    'winning_line.cpp',
  ),
}}
