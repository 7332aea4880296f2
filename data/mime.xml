<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quadrille+json">
    <comment>Quadrille levels</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="applications-games"/>
    <glob pattern="*.quadrille"/>
  </mime-type>
</mime-info>
