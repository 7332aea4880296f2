#include "model/editor/editor.h"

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
  QdLevel *preview;
  QdPixels *picture; /* that the level was painted from, until it is changed otherwise */
  GArray *steps;     /* Step; the first @n_done can be undone, and the rest redone */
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
  g_clear_pointer(&self->picture, g_free);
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
replace_quietly(QdEditor *self, guint position, const QdLevel *level)
{
  self->writing = TRUE;
  qd_pack_replace(self->pack, position, level);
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
  if (position != self->position && position < qd_pack_get_n_levels(self->pack))
    finish_edit(self, position, NULL);
}

const QdLevel *
qd_editor_get_level(QdEditor *self)
{
  return qd_pack_get_level(self->pack, self->position);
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

/* For two levels of the same puzzle. */
static gboolean
same_dress(const QdLevel *a, const QdLevel *b)
{
  return memcmp(a->cells, b->cells, qd_level_n_cells(a) * sizeof(QdCell)) == 0 &&
         a->move_limit == b->move_limit && a->spare_moves == b->spare_moves &&
         g_strcmp0(a->title, b->title) == 0 && g_strcmp0(a->note, b->note) == 0 &&
         memcmp(&a->palette, &b->palette, sizeof a->palette) == 0 && a->has_stars == b->has_stars &&
         (!a->has_stars || memcmp(a->stars, b->stars, sizeof a->stars) == 0);
}

void
qd_editor_commit(QdEditor *self, const QdLevel *draft, const char *topic)
{
  const QdLevel *level = qd_editor_get_level(self);

  g_return_if_fail(level);

  g_autoptr(QdLevel) edited = qd_level_copy(draft);
  gboolean same_puzzle = qd_claims_same_puzzle(level, draft);

  if (!same_puzzle)
    qd_level_drop_claims(edited);
  qd_claims_follow_par(edited);
  if (same_puzzle && same_dress(level, edited))
    qd_editor_preview(self, NULL);
  else
    perform(self, qd_change_new_splice(self->position, 1, &(const QdLevel *){ edited }, 1),
            self->position, topic);
}

static QdLevel *
resize(const QdLevel *level, int width, int height, const QdPixels *picture)
{
  QdLevel *resized = qd_transform_resize(level, width, height);

  if (picture) {
    g_autofree QdPixels *sampled = qd_pixels_sample(picture, width, height);

    level->rules->design->from_picture(resized, sampled->argb);
  }
  return resized;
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

  QdPixels *picture = g_steal_pointer(&self->picture);
  g_autoptr(QdLevel) resized = resize(level, width, height, picture);

  qd_editor_commit(self, resized, "size");
  self->picture = picture;
}

void
qd_editor_paint_picture(QdEditor *self, const QdPixels *picture)
{
  const QdLevel *level = qd_editor_get_level(self);

  g_return_if_fail(level && level->rules->design->from_picture);

  gboolean fits = qd_rules_check_size(level->rules, picture->width, picture->height, NULL);
  g_autoptr(QdLevel) painted = resize(level, fits ? picture->width : level->width,
                                      fits ? picture->height : level->height, picture);

  qd_editor_commit(self, painted, NULL);
  g_free(self->picture);
  self->picture = qd_pixels_sample(picture, picture->width, picture->height);
  self->topic = NULL;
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
  if (old->rules == first->rules) {
    first->palette = old->palette;
    if (old->width == first->width && old->height == first->height)
      qd_draft_copy_decoration(first, old);
  }
  all[0] = first;
  perform(self, qd_change_new_splice(self->position, 1, all, n_levels), self->position, NULL);
  return TRUE;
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

void
qd_editor_remove(QdEditor *self)
{
  if (qd_editor_get_level(self))
    perform(self, qd_change_new_splice(self->position, 1, NULL, 0), self->position, NULL);
}

void
qd_editor_move(QdEditor *self, guint from, guint to)
{
  if (from != to && MAX(from, to) < qd_pack_get_n_levels(self->pack))
    perform(self, qd_change_new_move(from, to), to, NULL);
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
    replace_quietly(self, self->position, proved);
  return proved != NULL;
}

void
qd_editor_settle(QdEditor *self, guint position, const QdAnswer *answer)
{
  g_autoptr(QdLevel) settled = qd_claims_settle(qd_pack_get_level(self->pack, position), answer);

  if (settled)
    replace_quietly(self, position, settled);
}

static void
qd_editor_finalize(GObject *object)
{
  QdEditor *self = QD_EDITOR(object);

  g_object_unref(self->judge);
  g_object_unref(self->pack);
  g_clear_pointer(&self->preview, qd_level_unref);
  g_free(self->picture);
  g_array_unref(self->steps);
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
  self->steps = g_array_new(FALSE, FALSE, sizeof(Step));
  g_array_set_clear_func(self->steps, clear_step);
  g_signal_connect_object(self->judge, "changed", G_CALLBACK(on_judged), self, G_CONNECT_SWAPPED);
}
