<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/quadrille/ui">
    <file preprocess="xml-stripblanks">help/how-to-play.ui</file>
    <file>home/covers.quadrille</file>
    <file>home/style.css</file>
    <file>modes/style.css</file>
    <file preprocess="xml-stripblanks">home/daily-page.ui</file>
    <file preprocess="xml-stripblanks">home/game-card.ui</file>
    <file preprocess="xml-stripblanks">home/game-page.ui</file>
    <file preprocess="xml-stripblanks">home/home-page.ui</file>
    <file preprocess="xml-stripblanks">modes/set-up-dialog.ui</file>
    <file preprocess="xml-stripblanks">preferences.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">editor/canvas-view.ui</file>
    <file preprocess="xml-stripblanks">editor/details-dialog.ui</file>
    <file preprocess="xml-stripblanks">editor/editor-page.ui</file>
    <file preprocess="xml-stripblanks">editor/export-dialog.ui</file>
    <file preprocess="xml-stripblanks">editor/generate-dialog.ui</file>
    <file preprocess="xml-stripblanks">editor/level-properties.ui</file>
    <file preprocess="xml-stripblanks">editor/level-row.ui</file>
    <file preprocess="xml-stripblanks">editor/level-strip.ui</file>
    <file preprocess="xml-stripblanks">editor/overview-dialog.ui</file>
    <file preprocess="xml-stripblanks">editor/palette-editor.ui</file>
    <file preprocess="xml-stripblanks">editor/verdict-view.ui</file>
    <file>editor/style.css</file>
    <file preprocess="xml-stripblanks">play/play-page.ui</file>
    <file preprocess="xml-stripblanks">play/replay-page.ui</file>
    <file preprocess="xml-stripblanks">play/result-card.ui</file>
    <file preprocess="xml-stripblanks">solver/solver-panel.ui</file>
    <file preprocess="xml-stripblanks">solver/transport.ui</file>
    <file>play/style.css</file>
    <file>solver/style.css</file>
    <file preprocess="xml-stripblanks">library/level-tile.ui</file>
    <file preprocess="xml-stripblanks">library/library-page.ui</file>
    <file preprocess="xml-stripblanks">library/pack-page.ui</file>
    <file preprocess="xml-stripblanks">library/pack-row.ui</file>
    <file preprocess="xml-stripblanks">library/storage-banner.ui</file>
    <file preprocess="xml-stripblanks">records/records-page.ui</file>
    <file>library/style.css</file>
    <file>records/style.css</file>
  </gresource>
</gresources>
