/* Precompiled: reading it is most of the work of compiling a small file. */
#include <adwaita.h>
