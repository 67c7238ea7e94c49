lesson_list = files('lessons/lessons.gresource.xml')
problem_list = files('problems/problems.gresource.xml')
page_list = files('page/page.gresource.xml')

datadir = get_option('datadir')
foreach name, place : {'desktop': ['desktop', 'applications'], 'metainfo.xml': ['xml', 'metainfo']}
  i18n.merge_file(
    input: f'@app_id@.@name@.in',
    output: f'@app_id@.@name@',
    type: place[0],
    po_dir: '../po',
    install: true,
    install_dir: datadir / place[1],
  )
endforeach
install_data(f'@app_id@.mime.xml', rename: f'@app_id@.xml', install_dir: datadir / 'mime/packages')
install_data(f'icons/@app_id@.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(f'icons/@app_id@-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_man('tilefront.1', 'tilefront-cli.1')

# Without these a lesson opens in a text editor. Meson skips them under DESTDIR, where the package manager runs them.
gnome.post_install(
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
