folders += {'play': {
  'uses': ['io', 'game'],
  'sources': files(
    'advice.cpp',
    'assignment_style.cpp',
    'batch.cpp',
    'console.cpp',
    'grid_style.cpp',
    'match_style.cpp',
    'move_list.cpp',
    'numbered_style.cpp',
    'refusal.cpp',
    'resume.cpp',
    'ruled_board.cpp',
    'session.cpp',
  ),
}}
