executable('contact-sheet', 'contact-sheet.c', dependencies: ui_dep)
