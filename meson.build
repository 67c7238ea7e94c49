project(
  'tilefront',
  'c',
  version: '0.1.0',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

app_id = 'org.tilefront.Tilefront'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

# The oldest versions that Tilefront supports. It may use nothing newer.
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json = dependency('json-glib-1.0', include_type: 'system')
archive = dependency('libarchive', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math = cc.find_library('m')
foreach library, version : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2'}
  foreach bound : ['MIN_REQUIRED', 'MAX_ALLOWED']
    add_project_arguments(f'-D@library@_VERSION_@bound@=@library@_VERSION_@version@', language: 'c')
  endforeach
endforeach
add_project_arguments('-D_GNU_SOURCE', '-Wno-unused-parameter', '-Wno-missing-field-initializers', language: 'c')

strict_warnings = cc.get_supported_arguments(
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wformat=2',
  '-Wno-format-nonliteral',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

subdir('po')
subdir('data')
subdir('resources')
subdir('src')
subdir('tests')

alias_target('programs', cli, tilefront, translations)
