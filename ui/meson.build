ui_resources = gnome.compile_resources('phaseline-ui', 'phaseline-ui.gresource.xml',
  source_dir: '../data/icons',
  c_name: 'pl_ui',
)
