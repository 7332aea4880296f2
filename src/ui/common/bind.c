#include "ui/common/bind.h"

void
qd_follow(gpointer model, const char *property, gpointer view, GCallback changed)
{
  g_autofree char *signal = g_strconcat("notify::", property, NULL);

  g_signal_connect_object(model, signal, changed, view, G_CONNECT_SWAPPED);
  ((void (*)(gpointer))changed)(view);
}

void
qd_commands_add(GSimpleActionGroup *group, gpointer model, gpointer target,
                const QdCommand *commands, gsize n_commands)
{
  for (const QdCommand *command = commands; command < commands + n_commands; command++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(command->name, NULL);

    g_signal_connect_object(action, "activate", command->run, target, G_CONNECT_SWAPPED);
    if (command->enabled)
      qd_bind(model, command->enabled, action, "enabled");
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
  }
}
