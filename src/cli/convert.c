#include <glib/gi18n.h>

#include "cli/cli.h"
#include "formats/export.h"

static char *
list_formats(void)
{
  GString *list = g_string_new(NULL);

  for (const QdExporter *exporter = qd_exporters_list(); exporter->id; exporter++)
    g_string_append(list->len > 0 ? g_string_append(list, ", ") : list, exporter->id);
  return g_string_free(list, FALSE);
}

static QdExit
run(const QdCommand *command, char **argv)
{
  g_autofree char *formats = list_formats();
  g_autofree char *help = g_strdup_printf(_("One of: %s"), formats);
  g_autofree char *format = NULL;
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &format, help, N_("FORMAT") },
    { NULL },
  };
  g_auto(GStrv) operands = qd_cli_parse(command, entries, argv);

  if (!operands)
    return QD_EXIT_TROUBLE;

  const QdExporter *exporter = format ? qd_exporters_find(format) : qd_exporters_list();

  if (!exporter)
    return qd_cli_fail(_("“%s” is “%s”, which is not one of: %s"), "--to", qd_excerpt(format).text,
                       formats);

  g_autoptr(QdImport) import = qd_cli_import(operands[0], QD_READ_STRICT);
  g_autoptr(GError) error = NULL;
  g_autofree char *text = import ? qd_export(exporter, import->pack, import->save, &error) : NULL;

  if (error)
    qd_cli_tell(operands[0], error->message);
  if (!text)
    return QD_EXIT_TROUBLE;
  g_print("%s", text);
  return QD_EXIT_DONE;
}

const QdCommand qd_convert_command = {
  "convert", N_("INPUT"),          N_("Write the levels as a pack, or in another format"), 1, 1,
  run,       .reads_levels = TRUE,
};
