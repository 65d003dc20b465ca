folders += {'game': {
  'uses': ['io'],
  'sources': files(
    'board.cpp',
    'computer.cpp',
    'hint.cpp',
    'match.cpp',
    'position.cpp',
    'review.cpp',
    'solver.cpp',
    'tictactoe.cpp',
  ),
}}
