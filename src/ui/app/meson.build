ui_sources += files(
  'application.c',
  'enter.c',
  'last-edit.c',
  'open.c',
  'preferences.c',
  'routes.c',
  'storage-banner.c',
  'style.c',
  'toasts.c',
  'window.c',
)
