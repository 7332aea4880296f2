#include "games/slide/solver/memory.h"

#include <sys/mman.h>

#define CACHE_LINE 64
#define HUGE_PAGE ((gsize)2 << 20)
#define HEADROOM ((gsize)8 << 20)

/* Less than this is not worth two system calls. */
#define SMALL ((gsize)16 << 10)

static gpointer
keep_headroom(gpointer block, gsize size)
{
  if (!block || size < SMALL)
    return block;

  gpointer spare = mmap(NULL, HEADROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (spare == MAP_FAILED) {
    g_free(block);
    return NULL;
  }
  munmap(spare, HEADROOM);
  return block;
}

gpointer
qd_slide_try_alloc(gsize size)
{
  return keep_headroom(g_try_malloc0(MAX(size, 1)), size);
}

gpointer
qd_slide_try_alloc_table(gsize size)
{
  gsize unit = size < HUGE_PAGE / 2 ? CACHE_LINE : HUGE_PAGE;
  gsize rounded = (size + unit - 1) / unit * unit;
  gpointer table = keep_headroom(aligned_alloc(unit, rounded), rounded);

#ifdef MADV_HUGEPAGE
  if (table && unit == HUGE_PAGE)
    madvise(table, rounded, MADV_HUGEPAGE);
#endif
  return table;
}
