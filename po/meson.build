# References name only the file, so that an edit elsewhere in it leaves the catalogues alone.
translations = i18n.gettext(meson.project_name(),
  preset: 'glib',
  data_dirs: '.',
  args: ['--add-location=file', '--add-comments=Translators:'],
)[0]
