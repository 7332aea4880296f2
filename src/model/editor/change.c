#include "model/editor/change.h"

struct QdChange {
  void (*apply)(QdChange *change, QdPack *pack);
  guint position;
  guint to;
  guint n_removed;
  GPtrArray *levels;
  const char *property;
  char *text;
  GPtrArray *parts;
};

static GPtrArray *
levels_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_unref);
}

static void
apply_splice(QdChange *change, QdPack *pack)
{
  g_autoptr(GPtrArray) added = change->levels;

  change->levels = levels_new();
  for (guint i = 0; i < change->n_removed; i++)
    g_ptr_array_add(change->levels, qd_level_ref(qd_pack_get_level(pack, change->position + i)));

  if (change->n_removed == 1 && added->len == 1) {
    qd_pack_replace(pack, change->position, added->pdata[0]);
    return;
  }
  for (guint i = change->n_removed; i > 0; i--)
    qd_pack_remove(pack, change->position + i - 1);
  for (guint i = 0; i < added->len; i++)
    qd_pack_insert(pack, change->position + i, added->pdata[i]);
  change->n_removed = added->len;
}

static void
apply_move(QdChange *change, QdPack *pack)
{
  guint from = change->position;

  qd_pack_move(pack, from, change->to);
  change->position = change->to;
  change->to = from;
}

static void
apply_detail(QdChange *change, QdPack *pack)
{
  g_autofree char *text = change->text;

  g_object_get(pack, change->property, &change->text, NULL);
  g_object_set(pack, change->property, text, NULL);
}

static void
apply_group(QdChange *change, QdPack *pack)
{
  gpointer *parts = change->parts->pdata;
  guint n_parts = change->parts->len;

  for (guint i = 0; i < n_parts; i++)
    qd_change_apply(parts[i], pack);
  for (guint i = 0; i < n_parts / 2; i++) {
    gpointer part = parts[i];

    parts[i] = parts[n_parts - 1 - i];
    parts[n_parts - 1 - i] = part;
  }
}

QdChange *
qd_change_new_splice(guint position, guint n_removed, const QdLevel *const *levels, guint n_levels)
{
  QdChange change = { apply_splice, position, .n_removed = n_removed, .levels = levels_new() };

  for (guint i = 0; i < n_levels; i++)
    g_ptr_array_add(change.levels, qd_level_ref(levels[i]));
  return g_memdup2(&change, sizeof change);
}

QdChange *
qd_change_new_move(guint from, guint to)
{
  QdChange change = { apply_move, from, to };

  return g_memdup2(&change, sizeof change);
}

QdChange *
qd_change_new_detail(const char *property, const char *text)
{
  QdChange change = { apply_detail, .property = property, .text = g_strdup(text) };

  return g_memdup2(&change, sizeof change);
}

QdChange *
qd_change_new_group(void)
{
  QdChange change = { apply_group,
                      .parts = g_ptr_array_new_with_free_func((GDestroyNotify)qd_change_free) };

  return g_memdup2(&change, sizeof change);
}

void
qd_change_append(QdChange *group, QdChange *part)
{
  g_ptr_array_add(group->parts, part);
}

void
qd_change_free(QdChange *change)
{
  g_clear_pointer(&change->levels, g_ptr_array_unref);
  g_clear_pointer(&change->parts, g_ptr_array_unref);
  g_free(change->text);
  g_free(change);
}

void
qd_change_apply(QdChange *change, QdPack *pack)
{
  change->apply(change, pack);
}

const QdLevel *
qd_change_get_level(const QdChange *change)
{
  g_return_val_if_fail(change->levels && change->levels->len == 1, NULL);

  return change->levels->pdata[0];
}
