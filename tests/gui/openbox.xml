<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse bindings: each holds a click back for a moment, and later keys could overtake it. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
  </keyboard>
  <mouse/>
</openbox_config>
