ui_sources += files(
  'application.c',
  'enter.c',
  'last-edit.c',
  'online-dialog.c',
  'open.c',
  'preferences.c',
  'routes.c',
  'scores-routes.c',
  'storage-banner.c',
  'style.c',
  'toasts.c',
  'window.c',
)
