#include "model/store-private.h"

#include "model/library/first-release.h"
#include "model/storage/progress-file.h"

/* One file. Two processes may each have left one for the same pack. */
typedef struct {
  char *pack_id;
  QdPackProgress *progress; /* NULL after a reset */
  QdDocument *document;
} Sheet;

struct _QdProgress {
  GObject parent_instance;

  QdWriter *writer;
  GPtrArray *sheets;
  GHashTable *current; /* pack id to its latest Sheet, which includes the results of the others */
  gboolean unlock_all;
};

enum {
  PROP_UNLOCK_ALL = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE(QdProgress, qd_progress, G_TYPE_OBJECT)

static gpointer
snapshot_sheet(gpointer owner)
{
  const Sheet *sheet = owner;

  return sheet->progress ? qd_pack_progress_copy(sheet->progress) : NULL;
}

static const QdDocumentClass sheet_class = { &qd_progress_file_kind, snapshot_sheet };

static void
sheet_free(gpointer data)
{
  Sheet *sheet = data;

  qd_document_free(sheet->document);
  g_clear_pointer(&sheet->progress, qd_pack_progress_free);
  g_free(sheet->pack_id);
  g_free(sheet);
}

/* Takes @progress. */
static Sheet *
add_sheet(QdProgress *self, QdPackProgress *progress, const char *name, QdStamp stamp)
{
  Sheet *sheet = g_new(Sheet, 1);
  const Sheet *earlier = g_hash_table_lookup(self->current, progress->pack_id);

  if (earlier)
    qd_pack_progress_merge(progress, earlier->progress);
  sheet->pack_id = g_strdup(progress->pack_id);
  sheet->progress = progress;
  sheet->document = qd_document_new(self->writer, &sheet_class, sheet, name, stamp);
  g_ptr_array_add(self->sheets, sheet);
  g_hash_table_replace(self->current, sheet->pack_id, sheet);
  return sheet;
}

static Sheet *
find_sheet(QdProgress *self, QdPack *pack)
{
  return qd_pack_get_id(pack) ? g_hash_table_lookup(self->current, qd_pack_get_id(pack)) : NULL;
}

static const QdPackProgress *
peek(QdProgress *self, QdPack *pack)
{
  const Sheet *sheet = find_sheet(self, pack);

  return sheet ? sheet->progress : NULL;
}

/* @pack's progress, which is saved once the caller has returned to the main loop. */
static QdPackProgress *
edit(QdProgress *self, QdPack *pack)
{
  const char *id = qd_pack_get_id(pack);
  Sheet *sheet = find_sheet(self, pack);

  if (!sheet) {
    g_autofree char *name = qd_disk_make_name(id);

    sheet = add_sheet(self, qd_pack_progress_new(id), name, (QdStamp){ 0 });
  } else if (!sheet->progress) {
    sheet->progress = qd_pack_progress_new(id);
  }
  qd_document_changed(sheet->document);
  return sheet->progress;
}

static const char *
get_fingerprint(QdPack *pack, guint position)
{
  return qd_level_item_get_fingerprint(qd_pack_get_item(pack, position));
}

/* Never NULL. @progress may be. */
static const QdResult *
find_result(const QdPackProgress *progress, QdPack *pack, guint position)
{
  static const QdResult nothing = { .n_moves = -1, .stars = QD_UNRATED };
  const QdResult *result = NULL;

  if (progress && position < qd_pack_get_n_levels(pack))
    result = g_hash_table_lookup(progress->results, get_fingerprint(pack, position));
  return result ? result : &nothing;
}

gboolean
qd_progress_has_won(QdProgress *self, const char *fingerprint)
{
  for (guint i = 0; i < self->sheets->len; i++) {
    const QdPackProgress *progress = ((Sheet *)g_ptr_array_index(self->sheets, i))->progress;
    const QdResult *result = progress ? g_hash_table_lookup(progress->results, fingerprint) : NULL;

    if (result && result->won)
      return TRUE;
  }
  return FALSE;
}

static void
qd_progress_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, QD_PROGRESS(object)->unlock_all);
}

static void
qd_progress_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QdProgress *self = QD_PROGRESS(object);

  if (self->unlock_all == g_value_get_boolean(value))
    return;
  self->unlock_all = g_value_get_boolean(value);
  g_object_notify_by_pspec(object, pspec);
  g_signal_emit(self, changed_signal, 0);
}

static void
qd_progress_finalize(GObject *object)
{
  QdProgress *self = QD_PROGRESS(object);

  g_hash_table_unref(self->current);
  g_ptr_array_unref(self->sheets);
  g_object_unref(self->writer);
  G_OBJECT_CLASS(qd_progress_parent_class)->finalize(object);
}

static void
qd_progress_class_init(QdProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = qd_progress_get_property;
  object_class->set_property = qd_progress_set_property;
  object_class->finalize = qd_progress_finalize;
  properties[PROP_UNLOCK_ALL] =
      g_param_spec_boolean("unlock-all", NULL, NULL, FALSE,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPS, properties);
  changed_signal = g_signal_new("changed", QD_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
qd_progress_init(QdProgress *self)
{
  self->sheets = g_ptr_array_new_with_free_func(sheet_free);
  self->current = g_hash_table_new(g_str_hash, g_str_equal);
}

static int
compare_oldest_first(gconstpointer a, gconstpointer b)
{
  gint64 time_a = (*(QdFound *const *)a)->stamp.modified;
  gint64 time_b = (*(QdFound *const *)b)->stamp.modified;

  return (time_a > time_b) - (time_a < time_b);
}

QdProgress *
qd_progress_load(QdWriter *writer)
{
  QdProgress *self = g_object_new(QD_TYPE_PROGRESS, NULL);
  g_autoptr(GPtrArray) files = qd_writer_load(writer, &qd_progress_file_kind);

  self->writer = g_object_ref(writer);
  g_ptr_array_sort(files, compare_oldest_first);
  for (guint i = 0; i < files->len; i++) {
    QdFound *found = files->pdata[i];

    add_sheet(self, g_steal_pointer(&found->content), found->name, found->stamp);
  }
  return self;
}

void
qd_progress_migrate(QdProgress *self, GPtrArray *built_in)
{
  gboolean is_due = FALSE;

  for (guint i = 0; i < built_in->len; i++)
    is_due |= qd_first_release_filed(peek(self, built_in->pdata[i]));
  for (guint i = 0; is_due && i < built_in->len; i++) {
    QdPack *pack = built_in->pdata[i];
    g_autoptr(QdPackProgress) gains = qd_first_release_carry_over(peek(self, pack), pack);

    if (g_hash_table_size(gains->results) > 0)
      qd_pack_progress_merge(edit(self, pack), gains);
  }
}

gboolean
qd_progress_is_filed(QdProgress *self, const char *pack_id)
{
  return g_hash_table_contains(self->current, pack_id);
}

GList *
qd_progress_list_filed(QdProgress *self)
{
  return g_hash_table_get_keys(self->current);
}

void
qd_progress_file(QdProgress *self, QdPack *pack)
{
  edit(self, pack);
}

static const QdPackProgress *
peek_id(QdProgress *self, const char *pack_id)
{
  const Sheet *sheet = g_hash_table_lookup(self->current, pack_id);

  return sheet ? sheet->progress : NULL;
}

static gboolean
adds_to(const QdResult *result, const QdResult *old, const QdRanking *ranking)
{
  if (result->won > old->won || result->open > old->open || result->stars > old->stars ||
      result->at_par > old->at_par)
    return TRUE;
  return result->n_moves >= 0 &&
         (old->n_moves < 0 || ranking->compare((QdOutcome){ result->n_moves, result->score },
                                               (QdOutcome){ old->n_moves, old->score }) > 0);
}

void
qd_progress_inherit_results(QdProgress *self, QdPack *pack, const char *from_id)
{
  const QdPackProgress *from = peek_id(self, from_id);
  gboolean gained = FALSE;

  for (guint i = 0; from && i < qd_pack_get_n_levels(pack); i++) {
    const QdResult *result = g_hash_table_lookup(from->results, get_fingerprint(pack, i));
    const QdRanking *ranking = qd_level_get_ranking(qd_pack_get_level(pack, i));

    if (result && adds_to(result, find_result(peek(self, pack), pack, i), ranking)) {
      qd_pack_progress_add(edit(self, pack), get_fingerprint(pack, i), result, ranking);
      gained = TRUE;
    }
  }
  if (gained)
    g_signal_emit(self, changed_signal, 0);
}

void
qd_progress_inherit(QdProgress *self, QdPack *pack, const char *from_id)
{
  const QdPackProgress *from = peek_id(self, from_id);

  if (!from)
    return;

  QdPackProgress *progress = edit(self, pack);

  progress->has_locks |= from->has_locks;
  if (!progress->selected)
    progress->selected = g_strdup(from->selected);
  qd_progress_inherit_results(self, pack, from_id);
}

static QdLevelProgress
describe_level(const QdPackProgress *progress, QdPack *pack, guint position)
{
  const QdResult *result = find_result(progress, pack, position);
  QdLevelProgress described = { result->won, MAX(result->stars, 0), result->at_par };

  if (result->n_moves < 0)
    return described;

  /* Other programs' levels often have no par, or too high a one. */
  const QdLevel *level = qd_pack_get_level(pack, position);
  gboolean knows_better = result->par > 0 && (level->par == QD_NO_PAR || result->par < level->par);
  g_autoptr(QdLevel) rated = knows_better ? qd_level_copy(level) : qd_level_ref(level);

  if (knows_better)
    rated->par = result->par;
  if (result->stars == QD_UNRATED)
    described.stars = qd_first_release_rate(rated, result);
  /* Working out a level's default thresholds can be dear. */
  if (described.stars < QD_N_STARS)
    described.stars = MAX(described.stars, qd_level_rate(rated, result->n_moves, result->score));
  /* Only our own packs' claims are known to be true. */
  described.at_par |=
      qd_pack_is_built_in(pack) && rated->par_is_optimal && result->n_moves == rated->par;
  described.has_best = TRUE;
  described.n_moves = result->n_moves;
  described.score = result->score;
  return described;
}

QdLevelProgress
qd_progress_get(QdProgress *self, QdPack *pack, guint position)
{
  return describe_level(peek(self, pack), pack, position);
}

static char *
format_line(const QdHistory *history)
{
  g_autoptr(GArray) played = qd_moves_new();

  g_array_append_vals(played, qd_history_get_moves(history)->data,
                      qd_history_get_position(history));
  return qd_moves_to_text(qd_history_get_level(history)->rules, played);
}

gboolean
qd_progress_add_win(QdProgress *self, QdPack *pack, QdGame *game)
{
  g_return_val_if_fail(qd_pack_get_id(pack) != NULL, FALSE);

  if (qd_game_get_status(game) != QD_STATUS_WON)
    return FALSE;

  const QdLevel *level = qd_game_get_level(game);
  int position = qd_pack_find_heir(pack, level);
  g_autofree char *fingerprint = qd_level_fingerprint(level);
  g_autofree char *line = NULL;
  QdResult result = { .won = TRUE, .stars = qd_game_get_stars(game), .n_moves = -1 };

  if (position >= 0) {
    result.stars = MAX(result.stars, qd_progress_get(self, pack, position).stars);
    qd_pack_progress_add(edit(self, pack), get_fingerprint(pack, position), &result, NULL);
  }
  result.par = MAX(qd_game_get_par(game), 0);
  result.at_par = qd_game_is_at_par(game);
  if (qd_game_get_help(game) == QD_HELP_NONE) {
    result.line = line = format_line(qd_game_get_history(game));
    result.n_moves = qd_game_get_state(game)->n_moves;
    result.score = qd_game_get_state(game)->score;
  }

  gboolean is_best =
      qd_pack_progress_add(edit(self, pack), fingerprint, &result, qd_level_get_ranking(level));

  g_signal_emit(self, changed_signal, 0);
  return is_best && position >= 0 && g_str_equal(fingerprint, get_fingerprint(pack, position));
}

gboolean
qd_progress_is_unlocked(QdProgress *self, QdPack *pack, guint position)
{
  const QdPackProgress *progress = peek(self, pack);
  const QdResult *result = find_result(progress, pack, position);
  gboolean has_locks = qd_pack_is_built_in(pack) || (progress && progress->has_locks);

  if (self->unlock_all || !has_locks || position == 0 || result->won || result->open)
    return TRUE;
  return find_result(progress, pack, position - 1)->won;
}

guint
qd_progress_get_selected(QdProgress *self, QdPack *pack)
{
  const QdPackProgress *progress = peek(self, pack);
  int selected = progress ? qd_pack_find_id(pack, progress->selected) : -1;

  if (selected >= 0 && qd_progress_is_unlocked(self, pack, selected))
    return selected;
  for (guint i = 0; i < qd_pack_get_n_levels(pack); i++) {
    if (!find_result(progress, pack, i)->won)
      return i;
  }
  return 0;
}

void
qd_progress_set_selected(QdProgress *self, QdPack *pack, guint position)
{
  g_return_if_fail(qd_pack_get_id(pack) != NULL && position < qd_pack_get_n_levels(pack));

  const char *id = qd_pack_get_level(pack, position)->id;

  if (peek(self, pack) && g_strcmp0(peek(self, pack)->selected, id) == 0)
    return;

  QdPackProgress *progress = edit(self, pack);

  g_free(progress->selected);
  progress->selected = g_strdup(id);
  g_signal_emit(self, changed_signal, 0);
}

static void
add_totals(QdProgress *self, QdPack *pack, QdTotals *totals)
{
  const QdPackProgress *progress = peek(self, pack);

  for (guint i = 0; i < qd_pack_get_n_levels(pack); i++) {
    QdLevelProgress level = describe_level(progress, pack, i);

    totals->n_levels++;
    totals->n_won += level.won;
    totals->stars += level.stars;
    totals->max_stars += QD_N_STARS;
  }
}

QdTotals
qd_progress_get_totals(QdProgress *self, QdPack *pack)
{
  QdTotals totals = { 0 };

  add_totals(self, pack, &totals);
  return totals;
}

QdTotals
qd_progress_sum_totals(QdProgress *self, GListModel *packs)
{
  QdTotals totals = { 0 };

  for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
    g_autoptr(QdPack) pack = g_list_model_get_item(packs, i);

    add_totals(self, pack, &totals);
  }
  return totals;
}

void
qd_progress_import(QdProgress *self, QdPack *pack, const QdImportedProgress *imported)
{
  g_return_if_fail(qd_pack_get_id(pack) != NULL);

  QdPackProgress *progress = edit(self, pack);
  guint n_levels = qd_pack_get_n_levels(pack);

  progress->has_locks = TRUE;
  for (guint i = 0; i < MIN(imported->n_unlocked, n_levels); i++)
    qd_pack_progress_add(progress, get_fingerprint(pack, i),
                         &(QdResult){ .open = TRUE, .stars = QD_UNRATED, .n_moves = -1 }, NULL);
  for (guint i = 0; i < imported->wins->len; i++) {
    const QdImportedWin *win = &g_array_index(imported->wins, QdImportedWin, i);

    if (win->level < n_levels)
      qd_pack_progress_add(progress, get_fingerprint(pack, win->level),
                           &(QdResult){ .won = TRUE, .stars = QD_UNRATED, .n_moves = win->moves },
                           NULL);
  }
  if (!progress->selected && imported->selected < n_levels)
    progress->selected = g_strdup(qd_pack_get_level(pack, imported->selected)->id);
  g_signal_emit(self, changed_signal, 0);
}

void
qd_progress_reset(QdProgress *self)
{
  for (guint i = 0; i < self->sheets->len; i++) {
    Sheet *sheet = self->sheets->pdata[i];

    g_clear_pointer(&sheet->progress, qd_pack_progress_free);
    qd_document_changed(sheet->document);
  }
  g_signal_emit(self, changed_signal, 0);
}
