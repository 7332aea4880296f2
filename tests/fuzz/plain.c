/* Boards and moves as people type them. The input's length picks the choices, so that a seed is
 * just a text. */
#include "fuzz.h"

static void
check_moves(const QdRules *rules, const char *text)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) moves = qd_plain_read_moves(rules, text, &error);

  g_assert_true(!moves != !error);
  if (!moves)
    return;

  g_autofree char *spaced = qd_moves_to_text(rules, moves);
  g_autoptr(GArray) again = qd_plain_read_moves(rules, spaced, NULL);

  g_assert_cmpmem(moves->data, moves->len * sizeof(QdMove), again->data,
                  again->len * sizeof(QdMove));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  static const char *const options[][2] = {
    { "game", "flood" },   { "game", "lights" }, { "game", "slide" },     { "game", "match" },
    { "start", "centre" }, { "start", "2,1" },   { "goal", "gap-first" }, { "on", "#" },
    { "on", "0" },         { "lines", "rows" },  { "lines", "boards" },
  };
  const char *const *option = options[size % G_N_ELEMENTS(options)];
  g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
  QdPlainChoices choices = { NULL };

  g_assert_true(qd_plain_choose(&choices, option[0], option[1], NULL));
  fuzz_import((const char *)data, size);
  fuzz_import_as((const char *)data, size, &choices);
  if (choices.rules)
    check_moves(choices.rules, text);
  return 0;
}
