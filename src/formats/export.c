#include "formats/export.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/foreign.h"

static char *
write_pack(const QdPackData *pack, const QdSave *save, GError **error)
{
  return qd_pack_data_write(pack, error);
}

static const QdExporter exporters[] = {
  { "pack", N_("Quadrille Pack"), "quadrille", FALSE, write_pack },
  { "code", N_("Share Codes"), "txt", FALSE, qd_share_codes_write },
  { "text", N_("Plain Text"), "txt", FALSE, qd_plain_write_rows },
  { "line", N_("Plain Text, a Line a Board"), "txt", FALSE, qd_plain_write_lines },
  { "tatham", N_("Simon Tatham’s Game IDs"), "txt", FALSE, qd_tatham_ids_write },
  { "tatham-save", N_("Simon Tatham’s Saved Game"), "sav", TRUE, qd_tatham_save_write },
  { "lights-out", N_("Lights Out JSON"), "json", FALSE, qd_lights_out_write },
  { "messygrid", N_("MessyGrid Save"), "txt", TRUE, qd_messygrid_write },
  { "contest", N_("Flood-It Contest Input"), "txt", FALSE, qd_contest_write },
  { NULL },
};

const QdExporter *
qd_exporters_list(void)
{
  return exporters;
}

const QdExporter *
qd_exporters_find(const char *id)
{
  for (const QdExporter *exporter = exporters; exporter->id; exporter++) {
    if (g_str_equal(exporter->id, id))
      return exporter;
  }
  return NULL;
}

char *
qd_refuse_export(GError **error, guint index, const char *reason)
{
  /* Translators: %s is the reason, such as “The format has no holes”. */
  g_set_error(error, QD_ERROR, QD_ERROR_INEXPRESSIBLE, _("Level %u cannot be exported: %s"),
              index + 1, reason);
  return NULL;
}

/* A toggle matrix spells out what the options of version 1 do, but no format has the later rules.
 */
static const char *
find_rule_change(const QdLevel *level, QdAllowance allowed)
{
  const QdRules *rules = level->rules;
  gboolean has_matrix = (allowed & QD_ALLOW_RULE_CHANGES) != 0;

  for (int i = 0; i < rules->n_options; i++) {
    const QdOption *option = &rules->options[i];

    if (level->options[i] != option->fallback && (!has_matrix || option->since > 1))
      return option->key;
  }
  return level->links && !has_matrix ? rules->links_key : NULL;
}

char *
qd_find_obstacle(const QdLevel *level, const QdRules *rules, QdAllowance allowed)
{
  const char *key = find_rule_change(level, allowed);

  if (level->rules != rules) {
    /* Translators: %s is the name of a game. */
    return g_strdup_printf(_("The format has no %s levels"), _(level->rules->name));
  }
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (level->cells[i] == QD_CELL_HOLE)
      return g_strdup(_("The format has no holes"));
  }
  if (key) {
    /* Translators: %s is a key in a file, such as “wrap”. */
    return g_strdup_printf(_("The format cannot hold the setting “%s”"), key);
  }
  if (!(allowed & QD_ALLOW_OBLONG) && level->width != level->height)
    return g_strdup(_("The format has only square boards"));
  if (!(allowed & QD_ALLOW_MOVE_LIMIT) && level->move_limit > 0)
    return g_strdup(_("The format has no move limit"));
  return NULL;
}

static gboolean
check_levels(const QdExporter *exporter, const QdPackData *pack, GError **error)
{
  gboolean is_pack = exporter->write == write_pack;

  for (guint i = 0; i < pack->levels->len; i++) {
    const QdLevel *level = g_ptr_array_index(pack->levels, i);
    g_autoptr(GError) cause = NULL;

    if (!level->rules->players->shares_levels) {
      qd_refuse_export(error, i, _("Only a saved game can hold a game for two players"));
      return FALSE;
    }
    if (!is_pack && !qd_level_validate(level, &cause)) {
      qd_refuse_export(error, i, cause->message);
      return FALSE;
    }
  }
  if (!is_pack && pack->levels->len == 0) {
    g_set_error_literal(error, QD_ERROR, QD_ERROR_INEXPRESSIBLE,
                        _("There are no levels to export"));
    return FALSE;
  }
  if (exporter->single && pack->levels->len > 1) {
    qd_refuse_export(error, 1, _("The format holds only one level"));
    return FALSE;
  }
  return TRUE;
}

char *
qd_export(const QdExporter *exporter, const QdPackData *pack, const QdSave *save, GError **error)
{
  return check_levels(exporter, pack, error) ? exporter->write(pack, save, error) : NULL;
}
