#include "model/editor/pack-check.h"

#include "model/editor/transform.h"

#define SOLVE_SECONDS 2
#define RECHECK_SECONDS 0.2 /* for a level that has its proof */

/* What the thread finds out about one level. */
typedef struct {
  QdLevelReport report;
  QdAnswer *answer; /* NULL if the level is invalid */
  char *canonical_key;
} Result;

typedef struct {
  const Result *result;
  int original;
  QdStudy *study; /* NULL unless the level is being rated */
} Row;

struct _QdPackCheck {
  GObject parent_instance;

  QdEditor *editor;
  gboolean wanted;
  gboolean rates;
  GHashTable *studies;       /* a set; the rows borrow from it */
  GCancellable *cancellable; /* while a level is being examined */
  GHashTable *results;       /* by fingerprint; the rows borrow from it */
  GArray *rows;              /* Row, for the levels checked so far */
  GHashTable *originals;     /* canonical key to position + 1 */
  QdPackSummary summary;
};

G_DEFINE_FINAL_TYPE(QdPackCheck, qd_pack_check, G_TYPE_OBJECT)

static guint changed_signal;

static void advance(QdPackCheck *self);

static void
result_free(gpointer data)
{
  Result *result = data;

  g_clear_pointer(&result->answer, qd_answer_unref);
  g_free(result->report.reason);
  g_free(result->canonical_key);
  g_free(result);
}

static void
measure(Result *result, const QdLevel *level, GCancellable *cancellable)
{
  QdLevelReport *report = &result->report;
  g_autoptr(QdState) start = qd_state_new(level);
  gboolean proved = qd_level_is_proved(level);
  QdBudget budget = { proved ? RECHECK_SECONDS : SOLVE_SECONDS, .cancellable = cancellable };

  result->answer = qd_solve(start, &budget, level->proof, NULL, NULL);
  report->finding = qd_finding_from_answer(level, result->answer);
  report->reason = qd_claims_explain(level, result->answer);
  if (qd_answer_wins(result->answer))
    report->n_moves = qd_claims_count_needed_moves(level, result->answer->moves);
}

static void
examine_in_thread(GTask *task, gpointer source, gpointer level, GCancellable *cancellable)
{
  g_autoptr(GError) error = NULL;
  Result *result = g_new0(Result, 1);

  result->report = (QdLevelReport){ QD_FINDING_INVALID, .n_moves = QD_NO_PAR };
  result->canonical_key = qd_transform_canonical_key(level);
  if (qd_level_validate(level, &error))
    measure(result, level, cancellable);
  else
    result->report.reason = g_strdup(error->message);
  g_task_return_pointer(task, result, result_free);
}

/* A limit that follows par is no part of the puzzle, and changes once par is filled in. */
static char *
result_key(const QdLevel *level)
{
  QdLevel puzzle = *level;

  if (level->spare_moves != QD_FIXED_LIMIT)
    puzzle.move_limit = 0;
  return qd_level_fingerprint(&puzzle);
}

static void
on_examined(GObject *source, GAsyncResult *task, gpointer data)
{
  Result *result = g_task_propagate_pointer(G_TASK(task), NULL);

  /* If the task was cancelled, the check may be gone. */
  if (!result)
    return;

  QdPackCheck *self = data;

  g_clear_object(&self->cancellable);
  g_hash_table_insert(self->results, result_key(g_task_get_task_data(G_TASK(task))), result);
  advance(self);
}

/* The editor or a playtest may have found a better win since the level was examined. */
static gboolean
is_outdated(const Result *result, const QdLevel *level)
{
  const QdAnswer *answer = result->answer;

  if (!answer || !level->proof || qd_claims_same_line(level->proof, answer->moves))
    return FALSE;

  g_autoptr(QdLevel) known = qd_level_copy(level);

  g_array_unref(known->proof);
  known->proof = qd_answer_wins(answer) ? g_array_ref(answer->moves) : NULL;

  g_autoptr(QdLevel) better = qd_claims_offer_proof(known, level->proof);

  return better != NULL;
}

static void
emit_changed(QdPackCheck *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static QdStudy *
hold_study(QdPackCheck *self, guint position)
{
  g_autoptr(QdStudy) study =
      qd_study_get(qd_pack_get_level(qd_editor_get_pack(self->editor), position), FALSE);

  if (!g_hash_table_contains(self->studies, study)) {
    g_hash_table_add(self->studies, g_object_ref(study));
    g_signal_connect_object(study, "changed", G_CALLBACK(emit_changed), self, G_CONNECT_SWAPPED);
  }
  return study;
}

static void
add_row(QdPackCheck *self, const Result *result)
{
  guint position = self->rows->len;
  Row row = { result,
              GPOINTER_TO_INT(g_hash_table_lookup(self->originals, result->canonical_key)) - 1 };

  if (row.original < 0)
    g_hash_table_insert(self->originals, result->canonical_key, GUINT_TO_POINTER(position + 1));
  else
    self->summary.n_duplicates++;
  if (qd_finding_is_fault(result->report.finding))
    self->summary.n_faulty++;
  else if (!qd_finding_is_proved(result->report.finding))
    self->summary.n_unproved++;
  if (result->answer)
    qd_editor_settle(self->editor, position, result->answer);
  if (self->rates && !qd_finding_is_fault(result->report.finding))
    row.study = hold_study(self, position);
  g_array_append_val(self->rows, row);
}

static void
forget_rows(QdPackCheck *self)
{
  g_array_set_size(self->rows, 0);
  g_hash_table_remove_all(self->originals);
  self->summary = (QdPackSummary){ 0 };
}

static void
advance(QdPackCheck *self)
{
  QdPack *pack = qd_editor_get_pack(self->editor);

  while (self->wanted && !self->cancellable && self->rows->len < qd_pack_get_n_levels(pack)) {
    const QdLevel *level = qd_pack_get_level(pack, self->rows->len);
    g_autofree char *key = result_key(level);
    const Result *result = g_hash_table_lookup(self->results, key);

    if (result && !is_outdated(result, level)) {
      add_row(self, result);
    } else if (result) {
      forget_rows(self);
      g_hash_table_remove(self->results, key);
    } else {
      self->cancellable = g_cancellable_new();

      g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_examined, self);

      g_task_set_task_data(task, qd_level_ref(level), (GDestroyNotify)qd_level_unref);
      g_task_run_in_thread(task, examine_in_thread);
    }
  }
  emit_changed(self);
}

static void
cancel(QdPackCheck *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
}

static void
on_edited(QdPackCheck *self)
{
  forget_rows(self);
  advance(self);
}

QdPackCheck *
qd_pack_check_new(QdEditor *editor)
{
  QdPackCheck *self = g_object_new(QD_TYPE_PACK_CHECK, NULL);

  self->editor = g_object_ref(editor);
  g_signal_connect_object(editor, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
  return self;
}

QdEditor *
qd_pack_check_get_editor(QdPackCheck *self)
{
  return self->editor;
}

void
qd_pack_check_start(QdPackCheck *self)
{
  self->wanted = TRUE;
  on_edited(self);
}

void
qd_pack_check_start_rating(QdPackCheck *self)
{
  self->rates = TRUE;
  qd_pack_check_start(self);
}

static gboolean
is_unfinished(gpointer study, gpointer value, gpointer unused)
{
  return !qd_study_is_done(study);
}

void
qd_pack_check_stop(QdPackCheck *self)
{
  self->wanted = self->rates = FALSE;
  cancel(self);
  for (guint i = 0; i < self->rows->len; i++)
    g_array_index(self->rows, Row, i).study = NULL;
  g_hash_table_foreach_remove(self->studies, is_unfinished, NULL);
  emit_changed(self);
}

guint
qd_pack_check_get_n_rated(QdPackCheck *self)
{
  guint n_rated = 0;

  for (guint i = 0; i < self->rows->len; i++) {
    QdStudy *study = g_array_index(self->rows, Row, i).study;

    n_rated += !study || qd_study_get_analysis(study);
  }
  return n_rated;
}

int
qd_pack_check_get_difficulty(QdPackCheck *self, guint position)
{
  QdStudy *study =
      position < self->rows->len ? g_array_index(self->rows, Row, position).study : NULL;

  return study ? qd_study_get_difficulty(study) : -1;
}

gboolean
qd_pack_check_is_running(QdPackCheck *self)
{
  return self->cancellable != NULL;
}

guint
qd_pack_check_get_n_checked(QdPackCheck *self)
{
  return self->rows->len;
}

const QdLevelReport *
qd_pack_check_get_report(QdPackCheck *self, guint position)
{
  return position < self->rows->len ? &g_array_index(self->rows, Row, position).result->report
                                    : NULL;
}

int
qd_pack_check_get_original(QdPackCheck *self, guint position)
{
  return position < self->rows->len ? g_array_index(self->rows, Row, position).original : -1;
}

QdPackSummary
qd_pack_check_get_summary(QdPackCheck *self)
{
  return self->summary;
}

static int
compare_games(gconstpointer a, gconstpointer b, gpointer data)
{
  QdPack *pack = qd_editor_get_pack(QD_PACK_CHECK(data)->editor);

  return strcmp(qd_pack_get_level(pack, *(const guint *)a)->rules->id,
                qd_pack_get_level(pack, *(const guint *)b)->rules->id);
}

/* Par settles a tie. */
static gint64
sort_key(QdPackCheck *self, guint position)
{
  gint64 difficulty = qd_pack_check_get_difficulty(self, position);

  if (difficulty < 0)
    return G_MAXINT64;
  return difficulty * G_MAXINT + qd_pack_check_get_report(self, position)->n_moves;
}

static int
compare_difficulties(gconstpointer a, gconstpointer b, gpointer data)
{
  gint64 first = sort_key(data, *(const guint *)a);
  gint64 second = sort_key(data, *(const guint *)b);
  int by_game = compare_games(a, b, data);

  return by_game ? by_game : (first > second) - (first < second);
}

void
qd_pack_check_sort(QdPackCheck *self)
{
  guint n_levels = qd_pack_get_n_levels(qd_editor_get_pack(self->editor));
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autofree guint *order = g_new(guint, n_levels);

  for (guint i = 0; i < n_levels; i++)
    g_array_append_val(places, i);

  g_autoptr(GArray) levels = g_array_copy(places);

  /* Both sorts are stable, and give each game the same run of indices. */
  g_array_sort_with_data(places, compare_games, self);
  g_array_sort_with_data(levels, compare_difficulties, self);
  for (guint i = 0; i < n_levels; i++)
    order[g_array_index(places, guint, i)] = g_array_index(levels, guint, i);
  qd_editor_reorder(self->editor, order);
}

static void
qd_pack_check_finalize(GObject *object)
{
  QdPackCheck *self = QD_PACK_CHECK(object);

  cancel(self);
  g_array_unref(self->rows);
  g_hash_table_unref(self->studies);
  g_hash_table_unref(self->originals);
  g_hash_table_unref(self->results);
  g_object_unref(self->editor);
  G_OBJECT_CLASS(qd_pack_check_parent_class)->finalize(object);
}

static void
qd_pack_check_class_init(QdPackCheckClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_pack_check_finalize;
  changed_signal = g_signal_new("changed", QD_TYPE_PACK_CHECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
qd_pack_check_init(QdPackCheck *self)
{
  self->results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, result_free);
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
  self->studies = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
  self->originals = g_hash_table_new(g_str_hash, g_str_equal);
}
