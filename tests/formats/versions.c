#include "common.h"
#include "formats/share-code.h"

static void
assert_written_as(const QdLevel *level, int version)
{
  g_autoptr(QdPackData) pack = qd_pack_data_new();
  g_autoptr(QdSave) save = qd_save_new(qd_history_new(level));
  g_autofree char *key = g_strdup_printf("\"version\": %d,", version);
  g_autofree char *prefix = g_strdup_printf("QDRL%d-", version);

  g_ptr_array_add(pack->levels, qd_level_ref(level));

  g_autofree char *pack_text = qd_pack_data_write(pack, NULL);
  g_autofree char *save_text = qd_save_write(save);
  g_autofree char *code = qd_share_code_encode(level);
  const char *texts[] = { pack_text, save_text, code };

  g_assert_nonnull(strstr(pack_text, key));
  g_assert_nonnull(strstr(save_text, key));
  g_assert_true(g_str_has_prefix(code, prefix));
  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(QdImport) import = test_import(texts[i], QD_READ_STRICT);
    const QdLevel *read = test_nth_level(import, 0);

    g_assert_cmpmem(read->options, sizeof read->options, level->options, sizeof level->options);
    g_assert_cmpint(read->teaching, ==, level->teaching);
  }
}

static void
test_earliest_version(void)
{
  g_autofree char *text = test_pack("{'game': 'lights', 'wrap': true, 'board': ['10', '01']}");
  g_autoptr(QdImport) import = test_import(text, QD_READ_STRICT);
  g_autoptr(QdLevel) level = qd_level_copy(test_nth_level(import, 0));
  QdRules rules = *level->rules;
  QdOption options[QD_MAX_OPTIONS];
  int wrap = qd_option_find(rules.options, rules.n_options, "wrap");

  level->teaching = TRUE;
  assert_written_as(level, 1);

  memcpy(options, rules.options, rules.n_options * sizeof *options);
  options[wrap].since = 2;
  rules.options = options;
  level->rules = &rules;
  assert_written_as(level, 2);
  level->options[wrap] = FALSE;
  assert_written_as(level, 1);
}

static void
test_unreadable_level(void)
{
  g_autofree char *text = test_json("{'format': 'quadrille-pack', 'version': 2, 'levels': ["
                                    "{'game': 'lights', 'board': ['1 0', '1']}]}");
  g_autoptr(QdImport) import = test_import(text, QD_READ_LENIENT);
  g_autofree char *written = qd_pack_data_write(import->pack, NULL);

  g_assert_nonnull(strstr(written, "\"version\": 2,"));
}

/* Each level has a rule of version 2, and a solution that wins only by that rule. */
static void
test_fixtures(void)
{
  g_autofree char *pack_text = test_fixture("pack-2.quadrille");
  g_autofree char *codes_text = test_fixture("codes-2.txt");
  g_autofree char *save_text = test_fixture("save-2.json");
  g_autoptr(QdImport) pack = test_import(pack_text, QD_READ_STRICT);
  g_autoptr(QdImport) codes = test_import(codes_text, QD_READ_STRICT);
  g_autoptr(QdImport) save = test_import(save_text, QD_READ_STRICT);
  g_autofree char *pack_again = qd_pack_data_write(pack->pack, NULL);
  g_autofree char *codes_as_pack = qd_pack_data_write(codes->pack, NULL);
  g_autofree char *save_again = qd_save_write(save->save);

  g_assert_cmpuint(pack->pack->levels->len, ==, 3);
  for (guint i = 0; i < pack->pack->levels->len; i++) {
    g_assert_cmpint(qd_level_get_version(test_nth_level(pack, i)), ==, 2);
    g_assert_true(qd_level_is_proved(test_nth_level(pack, i)));
  }
  g_assert_cmpstr(pack_again, ==, pack_text);
  g_assert_true(g_str_has_prefix(codes_text, "QDRL2-"));
  g_assert_cmpstr(codes_as_pack, ==, pack_text);
  g_assert_nonnull(strstr(save_text, "\"version\": 2,"));
  g_assert_cmpstr(save_again, ==, save_text);
  test_assert_moves(save->save->history, "R R", 1);
  qd_history_seek(save->save->history, 2);
  g_assert_cmpint(qd_state_status(qd_history_get_state(save->save->history)), ==, QD_STATUS_WON);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/versions/earliest", test_earliest_version);
  g_test_add_func("/versions/unreadable-level", test_unreadable_level);
  g_test_add_func("/versions/fixtures", test_fixtures);
  return g_test_run();
}
