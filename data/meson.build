data_resources = gnome.compile_resources('phaseline-data', 'phaseline-data.gresource.xml',
  c_name: 'pl_data',
)
