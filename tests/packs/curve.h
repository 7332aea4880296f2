#pragma once

/* What keeps these difficulties from rising, or NULL. docs/difficulty.md gives the rule. */
const char *curve_find_fault(const int *difficulties, int n_levels);
