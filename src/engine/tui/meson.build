folders += {'tui': {
  'uses': ['io', 'game', 'play'],
  'sources': not ncurses.found() ? files('without_ncurses.cpp') : files(
    'board_view.cpp',
    'game_screen.cpp',
    'menu.cpp',
    'picture.cpp',
    'tui.cpp',
    'window.cpp',
  ),
}}

# It is no part of the engine's own unit, where the names of ncurses would clash with ours. Nothing
# in it needs to be fast, so it is built in the quickest way.
tui = declare_dependency(
  link_with: static_library('tui', folders['tui']['sources'], dependencies: [engine, ncurses],
    pic: false, override_options: ['optimization=0']),
  dependencies: [engine, ncurses],
)
