catalogues = i18n.gettext('quadrille', preset: 'glib')[0]
