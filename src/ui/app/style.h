#pragma once

/* Loads the style.css of every folder under ui, and starts to read the icon theme. */
void qd_style_load(void);
