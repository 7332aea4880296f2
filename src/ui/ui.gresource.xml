<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/quadrille/ui">
    <file preprocess="xml-stripblanks">app/online-dialog.ui</file>
    <file preprocess="xml-stripblanks">app/preferences.ui</file>
    <file preprocess="xml-stripblanks">app/storage-banner.ui</file>
    <file>app/style.css</file>
    <file preprocess="xml-stripblanks">app/window.ui</file>
    <file preprocess="xml-stripblanks">board/entry-dialog.ui</file>
    <file preprocess="xml-stripblanks">board/level-tile.ui</file>
    <file>board/style.css</file>
    <file preprocess="xml-stripblanks">pages/editor/canvas-view.ui</file>
    <file preprocess="xml-stripblanks">pages/editor/details-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/editor/editor-page.ui</file>
    <file preprocess="xml-stripblanks">pages/editor/export-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/editor/generate-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/editor/insight-panel.ui</file>
    <file preprocess="xml-stripblanks">pages/editor/level-properties.ui</file>
    <file preprocess="xml-stripblanks">pages/editor/level-row.ui</file>
    <file preprocess="xml-stripblanks">pages/editor/level-strip.ui</file>
    <file preprocess="xml-stripblanks">pages/editor/overview-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/editor/palette-editor.ui</file>
    <file preprocess="xml-stripblanks">pages/editor/picture-dialog.ui</file>
    <file>pages/editor/style.css</file>
    <file preprocess="xml-stripblanks">pages/editor/verdict-view.ui</file>
    <file preprocess="xml-stripblanks">pages/help/how-to-play.ui</file>
    <file>pages/home/covers.quadrille</file>
    <file preprocess="xml-stripblanks">pages/home/daily-page.ui</file>
    <file preprocess="xml-stripblanks">pages/home/game-card.ui</file>
    <file preprocess="xml-stripblanks">pages/home/game-page.ui</file>
    <file preprocess="xml-stripblanks">pages/home/home-page.ui</file>
    <file>pages/home/style.css</file>
    <file preprocess="xml-stripblanks">pages/library/library-page.ui</file>
    <file preprocess="xml-stripblanks">pages/library/pack-page.ui</file>
    <file preprocess="xml-stripblanks">pages/library/pack-row.ui</file>
    <file>pages/library/style.css</file>
    <file preprocess="xml-stripblanks">pages/play/notice.ui</file>
    <file preprocess="xml-stripblanks">pages/play/play-page.ui</file>
    <file preprocess="xml-stripblanks">pages/play/replay-page.ui</file>
    <file preprocess="xml-stripblanks">pages/play/result-banner.ui</file>
    <file preprocess="xml-stripblanks">pages/play/result-buttons.ui</file>
    <file preprocess="xml-stripblanks">pages/play/set-up-dialog.ui</file>
    <file preprocess="xml-stripblanks">pages/play/stage.ui</file>
    <file>pages/play/style.css</file>
    <file preprocess="xml-stripblanks">pages/records/records-page.ui</file>
    <file>pages/records/style.css</file>
    <file preprocess="xml-stripblanks">pages/scores/scores-page.ui</file>
    <file>pages/scores/style.css</file>
    <file preprocess="xml-stripblanks">solver/solver-panel.ui</file>
    <file>solver/style.css</file>
    <file preprocess="xml-stripblanks">solver/transport.ui</file>
  </gresource>
</gresources>
