<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tilefront-lesson">
    <comment>Tilefront lesson</comment>
    <comment xml:lang="zh_CN">Tilefront 课程</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.tilefront.Tilefront"/>
    <glob pattern="*.tilefront"/>
  </mime-type>
</mime-info>
