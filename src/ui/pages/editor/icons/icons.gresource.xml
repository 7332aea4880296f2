<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/quadrille/icons/scalable/actions">
    <file>qd-generate-symbolic.svg</file>
    <file>qd-overview-symbolic.svg</file>
    <file>qd-proved-symbolic.svg</file>
    <file>qd-reorder-symbolic.svg</file>
    <file>qd-symmetry-symbolic.svg</file>
    <file>qd-tool-block-symbolic.svg</file>
    <file>qd-tool-eraser-symbolic.svg</file>
    <file>qd-tool-fill-symbolic.svg</file>
    <file>qd-tool-line-symbolic.svg</file>
    <file>qd-tool-pencil-symbolic.svg</file>
    <file>qd-tool-picker-symbolic.svg</file>
    <file>qd-tool-rectangle-symbolic.svg</file>
    <file>qd-tool-select-symbolic.svg</file>
    <file>qd-unproved-symbolic.svg</file>
  </gresource>
</gresources>
