<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/quadrille/packs">
    <file>match-1-first-steps.quadrille</file>
    <file>match-2-picture-book.quadrille</file>
    <file>match-3-far-and-wide.quadrille</file>
    <file>match-4-puzzles.quadrille</file>
    <file>flood-1-first-steps.quadrille</file>
    <file>flood-2-mosaics.quadrille</file>
    <file>flood-3-shapes.quadrille</file>
    <file>flood-4-deep-water.quadrille</file>
  </gresource>
</gresources>
