<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/quadrille/ui">
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
</gresources>
