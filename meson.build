project('phaseline', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.phaseline.Phaseline'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
xml_dep = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
geos_dep = dependency('geos', version: '>= 3.11', include_type: 'system')
archive_dep = dependency('libarchive', version: '>= 3.6')
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
pango_dep = dependency('pangocairo', version: '>= 1.50')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')

add_project_arguments(
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DPL_APP_ID="@0@"'.format(app_id),
  '-DPL_VERSION="@0@"'.format(meson.project_version()),
  '-DPL_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DPL_SCHEMADIR="@0@"'.format(get_option('prefix') / get_option('datadir') / 'glib-2.0/schemas'),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Fused multiply-add would let a move round differently from one machine to the next.
    '-ffp-contract=off', '-fno-math-errno',
    '-Wdeclaration-after-statement',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks and short initialisers are how GLib code is written.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
