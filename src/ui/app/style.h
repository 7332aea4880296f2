#pragma once

/* Loads the style.css of every folder under ui. */
void qd_style_load(void);
