model_sources += files(
  'account.c',
  'address.c',
  'attendant.c',
  'online.c',
  'outbox.c',
  'soup-library.c',
  'table.c',
  'wire.c',
)
