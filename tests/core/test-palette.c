#include <math.h>

#include "core/palette-space.h"
#include "core/rng.h"

#define N_SEEDS 3000

static void
assert_suits_every_vision(const QdPalette *palette)
{
  for (QdVision vision = 0; vision < QD_N_VISIONS; vision++)
    g_assert_cmpfloat(qd_palette_min_distance(palette, vision), >=, QD_PALETTE_MIN_DISTANCE);
}

static void
test_default(void)
{
  QdPalette own = { 1, { 0x123456 } };

  assert_suits_every_vision(qd_palette_default());
  g_assert_cmphex(qd_palette_get(&own, 0), ==, 0x123456);
  g_assert_cmphex(qd_palette_get(&own, 3), ==, qd_palette_default()->colours[3]);
}

/* The measure must fail the pairs that each dichromacy is known to confuse. */
static void
test_distance(void)
{
  static const struct {
    QdVision vision;
    QdPalette pair;
  } confused[] = {
    { QD_VISION_PROTANOPIA, { 2, { 0xff0000, 0x2e6b00 } } },
    { QD_VISION_DEUTERANOPIA, { 2, { 0xe04030, 0x509a20 } } },
    { QD_VISION_TRITANOPIA, { 2, { 0x30a0ff, 0x20b080 } } },
  };
  QdPalette extremes = { 2, { 0x000000, 0xffffff } };

  g_assert_cmpfloat_with_epsilon(qd_palette_min_distance(&extremes, QD_VISION_NORMAL), 1, 1e-4);
  g_assert_cmpfloat_with_epsilon(qd_colour_lightness(0xff0000), 0.628, 1e-3);
  for (guint i = 0; i < G_N_ELEMENTS(confused); i++) {
    const QdPalette *pair = &confused[i].pair;

    g_assert_cmpfloat(qd_palette_min_distance(pair, QD_VISION_NORMAL), >,
                      2 * QD_PALETTE_MIN_DISTANCE);
    g_assert_cmpfloat(qd_palette_min_distance(pair, confused[i].vision), <,
                      QD_PALETTE_MIN_DISTANCE);
  }
}

/* From yellowish green to teal is about 90 degrees. */
static void
assert_no_three_alike(const QdPalette *palette)
{
  double hues[QD_MAX_PALETTE];

  for (int i = 0; i < palette->n_colours; i++) {
    QdLab lab = qd_lab_from_colour(palette->colours[i], QD_VISION_NORMAL);

    hues[i] = atan2(lab.b, lab.a) * 180 / G_PI;
  }
  for (int i = 0; i < palette->n_colours; i++) {
    int n_alike = 0;

    for (int j = 0; j < palette->n_colours; j++)
      n_alike += fmod(hues[j] - hues[i] + 360, 360) < 95;
    g_assert_cmpint(n_alike, <=, 2);
  }
}

static void
test_generated(void)
{
  for (int n_colours = 4; n_colours <= QD_MAX_GENERATED_COLOURS; n_colours++) {
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

    for (guint64 seed = 0; seed < N_SEEDS; seed++) {
      QdPalette palette = qd_palette_generate(seed, n_colours);

      g_assert_cmpint(palette.n_colours, ==, n_colours);
      g_assert_cmphex(palette.colours[0], !=, qd_palette_default()->colours[0]);
      assert_suits_every_vision(&palette);
      assert_no_three_alike(&palette);
      g_hash_table_add(seen, g_bytes_new(&palette, sizeof palette));
    }
    g_assert_cmpuint(g_hash_table_size(seen), >, N_SEEDS * 99 / 100);
  }
}

static void
test_same_seed(void)
{
  QdPalette first = qd_palette_generate(7, 5), second = qd_palette_generate(7, 5);

  g_assert_cmpmem(&first, sizeof first, &second, sizeof second);
}

static char *
name_colour(guint32 colour)
{
  return qd_palette_describe(&(QdPalette){ 1, { colour } }, 0);
}

static void
assert_name(guint32 colour, const char *expected)
{
  g_autofree char *name = name_colour(colour);

  g_assert_cmpstr(name, ==, expected);
}

static void
test_names(void)
{
  static const char *const names[QD_N_DEFAULT_COLOURS] = {
    "red", "yellow", "green", "blue", "orange", "purple", "pink", "teal", "brown", "dark blue",
  };
  QdPalette greens = { 2, { 0x30b050, 0x32b252 } };
  g_autofree char *second_green = qd_palette_describe(&greens, 1);

  for (int i = 0; i < QD_N_DEFAULT_COLOURS; i++) {
    g_autofree char *name = qd_palette_describe(qd_palette_default(), i);

    g_assert_cmpstr(name, ==, names[i]);
  }
  g_assert_cmpstr(second_green, ==, "emerald");
  assert_name(0x000000, "black");
  assert_name(0x808080, "grey");
  assert_name(0xffffff, "white");
  assert_name(0x0000ff, "blue");
  for (guint32 colour = 0; colour <= 0xffffff; colour += 997) {
    g_autofree char *name = name_colour(colour);

    g_assert_cmpstr(name, !=, "");
  }
}

static void
test_names_differ(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int round = 0; round < 200; round++) {
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    QdPalette palette = { QD_MAX_PALETTE };
    guint32 base = g_rand_int(random) & 0xffffff;

    for (int i = 0; i < QD_MAX_PALETTE; i++)
      palette.colours[i] = base ^ (g_rand_int(random) & (round % 2 ? 0x0f0f0f : 0xffffff));
    for (int i = 0; i < QD_MAX_PALETTE; i++) {
      char *name = qd_palette_describe(&palette, i);

      g_assert_null(strpbrk(name, "0123456789"));
      g_assert_true(g_hash_table_add(names, name));
    }
  }
}

static void
test_quantise_flat(void)
{
  const guint32 pixels[] = { 0xff0000ff, 0xffff0000, 0x10ffffff, 0xffff0000,
                             0xffff0000, 0xffffffff, 0xffffffff };
  const int expected[] = { 2, 0, -1, 0, 0, 1, 1 };
  int indices[G_N_ELEMENTS(pixels)];
  QdPalette palette = qd_palette_quantise(pixels, G_N_ELEMENTS(pixels), 10, indices);

  g_assert_cmpint(palette.n_colours, ==, 3);
  g_assert_cmphex(palette.colours[0], ==, 0xff0000);
  g_assert_cmphex(palette.colours[1], ==, 0xffffff);
  g_assert_cmphex(palette.colours[2], ==, 0x0000ff);
  g_assert_cmpmem(indices, sizeof indices, expected, sizeof expected);

  g_assert_cmpint(qd_palette_quantise(&pixels[2], 1, 10, indices).n_colours, ==, 0);
  g_assert_cmpint(indices[0], ==, -1);
}

static void
test_quantise_noise(void)
{
  QdRng rng = qd_rng_seeded(1);
  guint32 pixels[400];
  int indices[G_N_ELEMENTS(pixels)];

  for (int max_colours = 1; max_colours <= QD_MAX_PALETTE; max_colours++) {
    guint used = 0;

    for (guint i = 0; i < G_N_ELEMENTS(pixels); i++)
      pixels[i] = 0xff000000 | qd_rng_below(&rng, 0x1000000);
    g_assert_cmpint(
        qd_palette_quantise(pixels, G_N_ELEMENTS(pixels), max_colours, indices).n_colours, ==,
        max_colours);
    for (guint i = 0; i < G_N_ELEMENTS(pixels); i++)
      used |= 1U << indices[i];
    g_assert_cmphex(used, ==, (1U << max_colours) - 1);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/palette/default", test_default);
  g_test_add_func("/palette/distance", test_distance);
  g_test_add_func("/palette/generated", test_generated);
  g_test_add_func("/palette/same-seed", test_same_seed);
  g_test_add_func("/palette/names", test_names);
  g_test_add_func("/palette/names-differ", test_names_differ);
  g_test_add_func("/palette/quantise/flat", test_quantise_flat);
  g_test_add_func("/palette/quantise/noise", test_quantise_noise);
  return g_test_run();
}
