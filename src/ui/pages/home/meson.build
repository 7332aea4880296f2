ui_sources += files(
  'cards.c',
  'daily-page.c',
  'game-card.c',
  'game-page.c',
  'home-page.c',
  'open-games.c',
)
