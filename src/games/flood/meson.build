games_sources += files(
)
