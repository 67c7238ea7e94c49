<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilefront">
    <file alias="css/style.css">resources/style.css</file>
    <file>docs/boards.md</file>
    <file>docs/checking.md</file>
    <file>docs/command-line.md</file>
    <file>docs/conventions.md</file>
    <file>docs/graphs.md</file>
    <file>docs/grids.md</file>
    <file>docs/lessons.md</file>
    <file>docs/teaching.md</file>
    <file>docs/zh_CN/checking.md</file>
    <file>docs/zh_CN/conventions.md</file>
    <file>docs/zh_CN/teaching.md</file>
    <file>ui/board-panel.ui</file>
    <file>ui/board-view.ui</file>
    <file>ui/check-page.ui</file>
    <file>ui/check-sheet.ui</file>
    <file>ui/code-view.ui</file>
    <file>ui/comparison-bar.ui</file>
    <file>ui/count-list.ui</file>
    <file>ui/experiment-page.ui</file>
    <file>ui/export-sheet.ui</file>
    <file>ui/graph-area.ui</file>
    <file>ui/graph-page.ui</file>
    <file>ui/grid-settings.ui</file>
    <file>ui/grid-tools.ui</file>
    <file>ui/heuristic-choice.ui</file>
    <file>ui/job-bar.ui</file>
    <file>ui/key-list.ui</file>
    <file>ui/lane-header.ui</file>
    <file>ui/live-counters.ui</file>
    <file>ui/manual.ui</file>
    <file>ui/marks-sheet.ui</file>
    <file>ui/narrator.ui</file>
    <file>ui/node-jumps.ui</file>
    <file>ui/node-table.ui</file>
    <file>ui/lesson-menu.ui</file>
    <file>ui/lesson-pane.ui</file>
    <file>ui/notes.ui</file>
    <file>ui/notice.ui</file>
    <file>ui/open-strip.ui</file>
    <file>ui/option-field.ui</file>
    <file>ui/option-list.ui</file>
    <file>ui/picture.ui</file>
    <file>ui/presenter.ui</file>
    <file>ui/preview.ui</file>
    <file>ui/problem-menu.ui</file>
    <file>ui/puzzle-sheet.ui</file>
    <file>ui/quiz-bar.ui</file>
    <file>ui/search-menus.ui</file>
    <file>ui/search-row.ui</file>
    <file>ui/stage.ui</file>
    <file>ui/table-tools.ui</file>
    <file>ui/table-view.ui</file>
    <file>ui/timeline-view.ui</file>
    <file>ui/transport.ui</file>
    <file>ui/view-menu.ui</file>
    <file>ui/window.ui</file>
    <file>ui/worksheet-sheet.ui</file>
    <file>ui/workspace.ui</file>
  </gresource>
  <gresource prefix="/org/tilefront/icons/scalable/actions">
    <file alias="tf-back-symbolic.svg">resources/icons/tf-back-symbolic.svg</file>
    <file alias="tf-close-symbolic.svg">resources/icons/tf-close-symbolic.svg</file>
    <file alias="tf-end-symbolic.svg">resources/icons/tf-end-symbolic.svg</file>
    <file alias="tf-forward-symbolic.svg">resources/icons/tf-forward-symbolic.svg</file>
    <file alias="tf-left-panel-symbolic.svg">resources/icons/tf-left-panel-symbolic.svg</file>
    <file alias="tf-menu-symbolic.svg">resources/icons/tf-menu-symbolic.svg</file>
    <file alias="tf-more-symbolic.svg">resources/icons/tf-more-symbolic.svg</file>
    <file alias="tf-pause-symbolic.svg">resources/icons/tf-pause-symbolic.svg</file>
    <file alias="tf-play-symbolic.svg">resources/icons/tf-play-symbolic.svg</file>
    <file alias="tf-right-panel-symbolic.svg">resources/icons/tf-right-panel-symbolic.svg</file>
    <file alias="tf-start-symbolic.svg">resources/icons/tf-start-symbolic.svg</file>
    <file alias="org.tilefront.Tilefront.svg">data/icons/org.tilefront.Tilefront.svg</file>
  </gresource>
</gresources>
