#include "core/phase.h"

static void
free_phase(gpointer data)
{
  QdPhase *phase = data;

  g_array_unref(phase->events);
  g_free(phase->cells);
  g_free(phase);
}

static QdPhase *
last_phase(GPtrArray *phases)
{
  return g_ptr_array_index(phases, phases->len - 1);
}

GPtrArray *
qd_phases_new(void)
{
  return g_ptr_array_new_with_free_func(free_phase);
}

void
qd_phases_begin(GPtrArray *phases, QdPhaseKind kind)
{
  if (!phases)
    return;

  QdPhase *phase = g_new0(QdPhase, 1);

  phase->kind = kind;
  phase->events = g_array_new(FALSE, FALSE, sizeof(QdEvent));
  g_ptr_array_add(phases, phase);
}

void
qd_phases_add(GPtrArray *phases, QdEvent event)
{
  if (phases)
    g_array_append_val(last_phase(phases)->events, event);
}

void
qd_phases_end(GPtrArray *phases, const QdCell *cells, int n_cells)
{
  if (phases)
    last_phase(phases)->cells = g_memdup2(cells, n_cells * sizeof(QdCell));
}
