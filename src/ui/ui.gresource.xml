<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/quadrille/ui">
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">play/play-page.ui</file>
    <file preprocess="xml-stripblanks">play/replay-page.ui</file>
    <file preprocess="xml-stripblanks">play/result-card.ui</file>
    <file preprocess="xml-stripblanks">solver/solver-panel.ui</file>
    <file preprocess="xml-stripblanks">solver/transport.ui</file>
    <file>play/style.css</file>
    <file>solver/style.css</file>
  </gresource>
</gresources>
