config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('TF_APP_ID', app_id)
config.set_quoted('TF_VERSION', meson.project_version())
config.set_quoted('TF_LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)
sources = declare_dependency(include_directories: '.')

# Each folder is a target that depends only on those before it.
subdir('base')
subdir('puzzle')
subdir('search')
subdir('teach')
subdir('cli')
