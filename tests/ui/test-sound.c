#include "ui/common/synth.h"

/* A jump between samples, at either end above all, is heard as a click. */
static void
test_soft(void)
{
  for (QdSound sound = 0; sound < QD_N_SOUNDS; sound++) {
    g_autoptr(GArray) samples = qd_synthesise(sound);
    int peak = 0, last = 0;

    g_assert_cmpuint(samples->len, <, 2 * QD_SAMPLE_RATE);
    for (guint i = 0; i < samples->len; i++) {
      int sample = g_array_index(samples, gint16, i);

      g_assert_cmpint(ABS(sample - last), <, G_MAXINT16 / 12);
      peak = MAX(peak, ABS(sample));
      last = sample;
    }
    g_assert_cmpint(g_array_index(samples, gint16, 0), ==, 0);
    g_assert_cmpint(last, ==, 0);
    g_assert_cmpint(peak, >, G_MAXINT16 / 20);
    g_assert_cmpint(peak, <, G_MAXINT16 / 2);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sound/soft", test_soft);
  return g_test_run();
}
