<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/quadrille/packs">
    <file>match-1-first-steps.quadrille</file>
    <file>match-2-picture-book.quadrille</file>
    <file>match-3-far-and-wide.quadrille</file>
    <file>match-4-puzzles.quadrille</file>
    <file>match-5-woodland.quadrille</file>
    <file>match-6-deep-forest.quadrille</file>
    <file>flood-1-first-steps.quadrille</file>
    <file>flood-2-mosaics.quadrille</file>
    <file>flood-3-shapes.quadrille</file>
    <file>flood-4-deep-water.quadrille</file>
    <file>flood-5-anywhere.quadrille</file>
    <file>flood-6-tapestries.quadrille</file>
    <file>lights-1-small.quadrille</file>
    <file>lights-2-medium.quadrille</file>
    <file>lights-3-large.quadrille</file>
    <file>lights-4-variants.quadrille</file>
    <file>lights-5-three-states.quadrille</file>
    <file>slide-1-small.quadrille</file>
    <file>slide-2-gallery.quadrille</file>
    <file>slide-3-fifteen.quadrille</file>
    <file>slide-4-gap-first.quadrille</file>
  </gresource>
  <gresource prefix="/quadrille">
    <file>first-release.txt</file>
  </gresource>
</gresources>
