#include "model/editor/editor.h"

#include <glib/gi18n.h>

#include "model/editor/change.h"
#include "model/editor/transform.h"

typedef struct {
  QdChange *change;
  guint position; /* the level to open when the change is next applied */
  guint other_position;
} Step;

struct _QdEditor {
  GObject parent_instance;

  QdPack *pack;
  QdJudge *judge;
  guint position;
  GArray *chosen;  /* guint, rising; holds @position unless the pack is empty */
  guint n_landing; /* how many levels the change under way leaves chosen, if more than one */
  const QdBrush *background;
  GHashTable *stars_keys; /* by level id, the puzzle that its stars were set for, once it changes */
  QdLevel *preview;
  GArray *steps; /* Step; the first @n_done can be undone, and the rest redone */
  guint n_done;
  const char *topic; /* of the last step, while more may join it */
  gboolean writing;  /* the pack's changes are ours */
};

G_DEFINE_FINAL_TYPE(QdEditor, qd_editor, G_TYPE_OBJECT)

enum {
  EDITED,
  DRAFT_CHANGED,
  N_SIGNALS,
};
static guint signals[N_SIGNALS];

static void
clear_step(gpointer step)
{
  qd_change_free(((Step *)step)->change);
}

static void
show_draft(QdEditor *self)
{
  qd_judge_set_draft(self->judge, qd_editor_get_draft(self));
  g_signal_emit(self, signals[DRAFT_CHANGED], 0);
}

static void
finish_edit(QdEditor *self, guint position, const char *topic)
{
  self->position = MIN(position, MAX(qd_pack_get_n_levels(self->pack), 1) - 1);
  self->topic = topic;
  g_array_set_size(self->chosen, 0);
  for (guint i = 0; qd_editor_get_level(self) && i < MAX(self->n_landing, 1); i++)
    g_array_append_vals(self->chosen, &(guint){ self->position + i }, 1);
  self->n_landing = 0;
  g_clear_pointer(&self->preview, qd_level_unref);
  qd_judge_set_draft(self->judge, qd_editor_get_level(self));
  g_signal_emit(self, signals[EDITED], 0);
  show_draft(self);
}

static void
apply(QdEditor *self, QdChange *change)
{
  self->writing = TRUE;
  qd_change_apply(change, self->pack);
  self->writing = FALSE;
}

static gboolean
continues(QdEditor *self, const char *topic)
{
  return topic && g_strcmp0(topic, self->topic) == 0;
}

/* Takes @change, and opens the level at @position afterwards. */
static void
perform(QdEditor *self, QdChange *change, guint position, const char *topic)
{
  apply(self, change);
  if (continues(self, topic)) {
    qd_change_free(change);
  } else {
    Step step = { change, self->position, position };

    g_array_set_size(self->steps, self->n_done++);
    g_array_append_val(self->steps, step);
  }
  finish_edit(self, position, topic);
}

static void
replay_step(QdEditor *self, guint index)
{
  Step *step = &g_array_index(self->steps, Step, index);

  apply(self, step->change);
  *step = (Step){ step->change, step->other_position, step->position };
  finish_edit(self, step->other_position, NULL);
}

static void
put_quietly(QdEditor *self, guint position, const QdLevel *level,
            void (*put)(QdPack *, guint, const QdLevel *))
{
  self->writing = TRUE;
  put(self->pack, position, level);
  self->writing = FALSE;
  if (position == self->position)
    show_draft(self);
}

static void
on_judged(QdEditor *self)
{
  const QdAnswer *answer = qd_judge_get_answer(self->judge);

  if (answer && qd_judge_get_draft(self->judge) == qd_editor_get_level(self))
    qd_editor_settle(self, self->position, answer);
}

static void
on_pack_changed(QdEditor *self)
{
  if (self->writing)
    return;
  g_array_set_size(self->steps, 0);
  self->n_done = 0;
  finish_edit(self, self->position, NULL);
}

QdEditor *
qd_editor_new(QdPack *pack, guint position)
{
  QdEditor *self = g_object_new(QD_TYPE_EDITOR, NULL);

  self->pack = g_object_ref(pack);
  g_signal_connect_object(pack, "changed", G_CALLBACK(on_pack_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(pack, "reloaded", G_CALLBACK(on_pack_changed), self, G_CONNECT_SWAPPED);
  finish_edit(self, position, NULL);
  return self;
}

QdPack *
qd_editor_get_pack(QdEditor *self)
{
  return self->pack;
}

QdJudge *
qd_editor_get_judge(QdEditor *self)
{
  return self->judge;
}

guint
qd_editor_get_position(QdEditor *self)
{
  return self->position;
}

void
qd_editor_open(QdEditor *self, guint position)
{
  if ((position != self->position || self->chosen->len > 1) &&
      position < qd_pack_get_n_levels(self->pack))
    finish_edit(self, position, NULL);
}

const GArray *
qd_editor_get_chosen(QdEditor *self)
{
  return self->chosen;
}

gboolean
qd_editor_is_chosen(QdEditor *self, guint position)
{
  for (guint i = 0; i < self->chosen->len; i++) {
    if (g_array_index(self->chosen, guint, i) == position)
      return TRUE;
  }
  return FALSE;
}

void
qd_editor_choose(QdEditor *self, const guint *positions, guint n_positions)
{
  gboolean keeps_open = FALSE;

  if (n_positions == 0)
    return;
  for (guint i = 0; i < n_positions; i++)
    keeps_open |= positions[i] == self->position;
  if (!keeps_open)
    qd_editor_open(self, positions[0]);
  g_array_append_vals(g_array_set_size(self->chosen, 0), positions, n_positions);
}

const QdBrush *
qd_editor_get_background(QdEditor *self)
{
  const QdLevel *level = qd_editor_get_level(self);

  for (int i = 0; level && i < level->rules->design->n_brushes; i++) {
    if (&level->rules->design->brushes[i] == self->background)
      return self->background;
  }
  return NULL;
}

void
qd_editor_set_background(QdEditor *self, const QdBrush *brush)
{
  self->background = brush;
}

const QdLevel *
qd_editor_get_level(QdEditor *self)
{
  return qd_pack_get_level(self->pack, self->position);
}

QdLevel *
qd_editor_copy_signed(QdEditor *self)
{
  QdLevel *copy = qd_level_copy(qd_editor_get_level(self));

  if (!copy->author && *qd_pack_get_author(self->pack))
    copy->author = g_strdup(qd_pack_get_author(self->pack));
  return copy;
}

const QdLevel *
qd_editor_get_draft(QdEditor *self)
{
  return self->preview ? self->preview : qd_editor_get_level(self);
}

void
qd_editor_preview(QdEditor *self, const QdLevel *draft)
{
  if (draft == self->preview)
    return;
  g_clear_pointer(&self->preview, qd_level_unref);
  self->preview = draft ? qd_level_ref(draft) : NULL;
  show_draft(self);
}

gboolean
qd_editor_can_undo(QdEditor *self)
{
  return self->n_done > 0;
}

gboolean
qd_editor_can_redo(QdEditor *self)
{
  return self->n_done < self->steps->len;
}

void
qd_editor_undo(QdEditor *self)
{
  if (qd_editor_can_undo(self))
    replay_step(self, --self->n_done);
}

void
qd_editor_redo(QdEditor *self)
{
  if (qd_editor_can_redo(self))
    replay_step(self, self->n_done++);
}

static gboolean
same_stars(const QdLevel *a, const QdLevel *b)
{
  return a->has_stars == b->has_stars &&
         (!a->has_stars || memcmp(a->stars, b->stars, sizeof a->stars) == 0);
}

/* For two levels of the same puzzle. */
static gboolean
same_dress(const QdLevel *a, const QdLevel *b)
{
  return memcmp(a->cells, b->cells, qd_level_n_cells(a) * sizeof(QdCell)) == 0 &&
         a->move_limit == b->move_limit && a->spare_moves == b->spare_moves &&
         g_strcmp0(a->title, b->title) == 0 && g_strcmp0(a->note, b->note) == 0 &&
         a->teaching == b->teaching && memcmp(&a->palette, &b->palette, sizeof a->palette) == 0 &&
         g_strcmp0(a->picture, b->picture) == 0 && same_stars(a, b);
}

gboolean
qd_editor_has_stale_stars(QdEditor *self)
{
  const QdLevel *level = qd_editor_get_level(self);

  if (!level || !level->has_stars)
    return FALSE;

  const char *set_for = g_hash_table_lookup(self->stars_keys, level->id);
  g_autofree char *key = set_for ? qd_claims_puzzle_key(level) : NULL;

  return g_strcmp0(key, set_for) != 0;
}

void
qd_editor_confirm_stars(QdEditor *self)
{
  if (qd_editor_get_level(self) &&
      g_hash_table_remove(self->stars_keys, qd_editor_get_level(self)->id))
    show_draft(self);
}

void
qd_editor_commit(QdEditor *self, const QdLevel *draft, const char *topic)
{
  const QdLevel *level = qd_editor_get_level(self);

  g_return_if_fail(level);

  g_autoptr(QdLevel) edited = qd_level_copy(draft);
  gboolean same_puzzle = qd_claims_same_puzzle(level, draft);

  if (!same_puzzle)
    qd_claims_forget_wins(edited);
  if (!same_stars(level, edited))
    g_hash_table_remove(self->stars_keys, level->id);
  else if (!same_puzzle && level->has_stars && !g_hash_table_contains(self->stars_keys, level->id))
    g_hash_table_insert(self->stars_keys, g_strdup(level->id), qd_claims_puzzle_key(level));
  qd_claims_follow_par(edited);
  if (same_puzzle && same_dress(level, edited))
    qd_editor_preview(self, NULL);
  else
    perform(self, qd_change_new_splice(self->position, 1, &(const QdLevel *){ edited }, 1),
            self->position, topic);
}

void
qd_editor_resize(QdEditor *self, int width, int height)
{
  const QdLevel *level = qd_editor_get_level(self);

  if (!level || !qd_rules_check_size(level->rules, width, height, NULL) ||
      (width == level->width && height == level->height))
    return;
  if (continues(self, "size"))
    level = qd_change_get_level(g_array_index(self->steps, Step, self->n_done - 1).change);

  g_autoptr(QdLevel) resized =
      qd_transform_resize(level, width, height, qd_editor_get_background(self));

  qd_editor_commit(self, resized, "size");
}

static gboolean
has_room(QdEditor *self, guint n_more)
{
  return qd_pack_get_n_levels(self->pack) + qd_pack_get_n_unreadable(self->pack) + n_more <=
         QD_MAX_LEVELS;
}

gboolean
qd_editor_take_generated(QdEditor *self, const QdLevel *const *levels, guint n_levels)
{
  const QdLevel *old = qd_editor_get_level(self);

  g_return_val_if_fail(old && n_levels > 0, FALSE);

  if (!has_room(self, n_levels - 1))
    return FALSE;

  g_autoptr(QdLevel) first = qd_level_copy(levels[0]);
  g_autofree const QdLevel **all = g_memdup2(levels, n_levels * sizeof *levels);

  g_free(first->title);
  g_free(first->note);
  first->title = g_strdup(old->title);
  first->note = g_strdup(old->note);
  if (old->rules == first->rules)
    qd_draft_dress(first, old);
  all[0] = first;
  perform(self, qd_change_new_splice(self->position, 1, all, n_levels), self->position, NULL);
  return TRUE;
}

void
qd_editor_set_limit(QdEditor *self, int limit)
{
  g_autoptr(QdLevel) draft = qd_level_copy(qd_editor_get_level(self));

  draft->move_limit = limit;
  draft->spare_moves = QD_FIXED_LIMIT;
  qd_editor_commit(self, draft, NULL);
}

void
qd_editor_repair(QdEditor *self)
{
  g_autoptr(QdLevel) repaired = qd_judge_repair(self->judge);

  if (repaired)
    qd_editor_commit(self, repaired, NULL);
}

gboolean
qd_editor_insert(QdEditor *self, guint position, const QdLevel *const *levels, guint n_levels)
{
  if (!has_room(self, n_levels))
    return FALSE;
  position = MIN(position, qd_pack_get_n_levels(self->pack));
  if (n_levels > 0)
    perform(self, qd_change_new_splice(position, 0, levels, n_levels), position, NULL);
  return TRUE;
}

gboolean
qd_editor_add(QdEditor *self, const QdLevel *const *levels, guint n_levels)
{
  return qd_editor_insert(self, self->position + 1, levels, n_levels);
}

/* “Ring 2” for “Ring” or “Ring 1”, unless that is taken. */
static char *
make_own_title(const char *title, GHashTable *taken)
{
  g_autofree char *stem = g_strdup(title);
  char *last_word = strrchr(stem, ' ');

  if (last_word && g_ascii_string_to_unsigned(last_word + 1, 10, 0, G_MAXINT, NULL, NULL))
    *last_word = '\0';
  for (guint number = 2;; number++) {
    /* Translators: the title of a level's duplicate: that of the original, and a number. */
    g_autofree char *own = g_strdup_printf(C_("duplicate", "%s %u"), stem, number);

    if (g_hash_table_add(taken, g_strdup(own)))
      return g_steal_pointer(&own);
  }
}

static guint
get_chosen(QdEditor *self, guint index)
{
  return g_array_index(self->chosen, guint, index);
}

gboolean
qd_editor_duplicate(QdEditor *self)
{
  g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_unref);
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  if (self->chosen->len == 0 || !has_room(self, self->chosen->len))
    return FALSE;
  for (guint i = 0; i < qd_pack_get_n_levels(self->pack); i++)
    g_hash_table_add(taken, g_strdup(qd_level_item_get_title(qd_pack_get_item(self->pack, i))));
  for (guint i = 0; i < self->chosen->len; i++) {
    QdLevel *copy = qd_level_copy(qd_pack_get_level(self->pack, get_chosen(self, i)));
    g_autofree char *title = copy->title;

    copy->title = title ? make_own_title(title, taken) : NULL;
    g_ptr_array_add(copies, copy);
  }
  self->n_landing = copies->len;
  return qd_editor_insert(self, get_chosen(self, copies->len - 1) + 1,
                          (const QdLevel *const *)copies->pdata, copies->len);
}

void
qd_editor_remove(QdEditor *self)
{
  if (self->chosen->len == 0)
    return;

  QdChange *group = qd_change_new_group();

  for (guint i = self->chosen->len; i > 0; i--)
    qd_change_append(group, qd_change_new_splice(get_chosen(self, i - 1), 1, NULL, 0));
  perform(self, group, get_chosen(self, 0), NULL);
}

void
qd_editor_gather(QdEditor *self, guint gap)
{
  guint n_chosen = self->chosen->len;
  guint n_above = 0;

  gap = MIN(gap, qd_pack_get_n_levels(self->pack));
  while (n_above < n_chosen && get_chosen(self, n_above) < gap)
    n_above++;

  guint first = gap - n_above;

  if (n_chosen == 0 ||
      (get_chosen(self, 0) == first && get_chosen(self, n_chosen - 1) == first + n_chosen - 1))
    return;

  QdChange *group = qd_change_new_group();

  /* Those nearest to the gap go first, so that no move shifts a level that has yet to go. */
  for (guint step = 0; step < n_chosen; step++) {
    guint i = step < n_above ? n_above - 1 - step : step;

    if (get_chosen(self, i) != first + i)
      qd_change_append(group, qd_change_new_move(get_chosen(self, i), first + i));
  }
  self->n_landing = n_chosen;
  perform(self, group, first, NULL);
}

void
qd_editor_reorder(QdEditor *self, const guint *order)
{
  guint n_levels = qd_pack_get_n_levels(self->pack);
  g_autofree const QdLevel **levels = g_new(const QdLevel *, n_levels);
  guint position = 0;
  gboolean changes = FALSE;

  for (guint i = 0; i < n_levels; i++) {
    levels[i] = qd_pack_get_level(self->pack, order[i]);
    changes |= order[i] != i;
    if (order[i] == self->position)
      position = i;
  }
  if (changes)
    perform(self, qd_change_new_splice(0, n_levels, levels, n_levels), position, NULL);
}

void
qd_editor_set_detail(QdEditor *self, const char *property, const char *text)
{
  g_autofree char *old = NULL;
  g_autofree char *topic = g_strconcat("pack-", property, NULL);

  g_object_get(self->pack, property, &old, NULL);
  if (!g_str_equal(old, text))
    perform(self, qd_change_new_detail(property, text), self->position, g_intern_string(topic));
}

gboolean
qd_editor_offer_proof(QdEditor *self, const QdLevel *played, const GArray *moves)
{
  const QdLevel *level = qd_editor_get_level(self);
  g_autoptr(QdLevel) proved =
      level && qd_claims_same_puzzle(level, played) ? qd_claims_offer_proof(level, moves) : NULL;

  if (proved)
    put_quietly(self, self->position, proved, qd_pack_replace);
  return proved != NULL;
}

void
qd_editor_settle(QdEditor *self, guint position, const QdAnswer *answer)
{
  g_autoptr(QdLevel) settled = qd_claims_settle(qd_pack_get_level(self->pack, position), answer);

  if (settled)
    put_quietly(self, position, settled, qd_pack_annotate);
}

static void
qd_editor_finalize(GObject *object)
{
  QdEditor *self = QD_EDITOR(object);

  g_object_unref(self->judge);
  g_object_unref(self->pack);
  g_clear_pointer(&self->preview, qd_level_unref);
  g_array_unref(self->steps);
  g_array_unref(self->chosen);
  g_hash_table_unref(self->stars_keys);
  G_OBJECT_CLASS(qd_editor_parent_class)->finalize(object);
}

static void
qd_editor_class_init(QdEditorClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_editor_finalize;
  signals[EDITED] = g_signal_new("edited", QD_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  signals[DRAFT_CHANGED] = g_signal_new("draft-changed", QD_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
}

static void
qd_editor_init(QdEditor *self)
{
  self->judge = qd_judge_new();
  self->chosen = g_array_new(FALSE, FALSE, sizeof(guint));
  self->stars_keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  self->steps = g_array_new(FALSE, FALSE, sizeof(Step));
  g_array_set_clear_func(self->steps, clear_step);
  g_signal_connect_object(self->judge, "changed", G_CALLBACK(on_judged), self, G_CONNECT_SWAPPED);
}
