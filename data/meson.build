lesson_list = files('lessons/lessons.gresource.xml')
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
