#include "model/library/entry.h"

#include <glib/gi18n.h>

#include "core/error.h"

#define MAX_FIRST_ROW 24

struct _QdEntry {
  GObject parent;
  char *name;
  char *text;
  QdPlainChoices choices;
  QdArrival *arrival; /* NULL for a blank text */
  const QdRules *game;
  gboolean reading;
  gboolean stale; /* there has been a change since that reading began */
};

G_DEFINE_FINAL_TYPE(QdEntry, qd_entry, G_TYPE_OBJECT)

static guint read_signal;

static void read_again(QdEntry *self);

static void
on_read(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(QdEntry) self = data;
  g_autoptr(QdArrival) arrival = qd_arrival_read_finish(result);

  self->reading = FALSE;
  if (self->stale) {
    read_again(self);
    return;
  }
  g_clear_pointer(&self->arrival, qd_arrival_free);
  if (*qd_skip_space(self->text))
    self->arrival = g_steal_pointer(&arrival);
  if (qd_entry_get_level(self) || !self->arrival)
    self->game =
        self->arrival && self->arrival->import->reading ? qd_entry_get_level(self)->rules : NULL;
  g_signal_emit(self, read_signal, 0);
}

static void
read_again(QdEntry *self)
{
  self->stale = self->reading;
  if (self->reading)
    return;
  self->reading = TRUE;
  qd_arrival_read_typed_async(self->name, self->text, &self->choices, on_read, g_object_ref(self));
}

void
qd_entry_set_text(QdEntry *self, const char *text)
{
  g_free(self->text);
  self->text = g_strdup(text);
  read_again(self);
}

void
qd_entry_set_choices(QdEntry *self, const QdPlainChoices *choices)
{
  self->choices = *choices;
  read_again(self);
}

const QdPlainChoices *
qd_entry_get_choices(QdEntry *self)
{
  return &self->choices;
}

gboolean
qd_entry_is_reading(QdEntry *self)
{
  return self->reading;
}

guint
qd_entry_get_n_levels(QdEntry *self)
{
  return self->arrival && !qd_arrival_get_refusal(self->arrival)
             ? self->arrival->import->pack->levels->len
             : 0;
}

const QdLevel *
qd_entry_get_level(QdEntry *self)
{
  return qd_entry_get_n_levels(self) > 0 ? self->arrival->import->pack->levels->pdata[0] : NULL;
}

const QdRules *
qd_entry_get_game(QdEntry *self)
{
  return self->choices.rules ? self->choices.rules : self->game;
}

gboolean
qd_entry_asks(QdEntry *self, QdPlainError question)
{
  return self->arrival && g_error_matches(self->arrival->error, QD_PLAIN_ERROR, (int)question);
}

char *
qd_entry_describe(QdEntry *self)
{
  const QdLevel *level = qd_entry_get_level(self);
  guint n_levels = qd_entry_get_n_levels(self);

  if (!level)
    return NULL;
  if (self->arrival->import->reading)
    return g_strdup(self->arrival->import->reading->summary);
  if (n_levels > 1)
    return g_strdup_printf(ngettext("%u level", "%u levels", n_levels), n_levels);
  return g_strdup_printf(C_("reading", "%s, %d×%d%s"), _(level->rules->name), level->width,
                         level->height, "");
}

/* A first row is no board yet, and nothing is wrong with that. */
static gboolean
is_barely_begun(QdEntry *self)
{
  const char *second_line = strchr(qd_skip_space(self->text), '\n');

  return g_error_matches(self->arrival->error, QD_ERROR, QD_ERROR_SYNTAX) &&
         strlen(self->text) <= MAX_FIRST_ROW && (!second_line || !*qd_skip_space(second_line));
}

const char *
qd_entry_get_warning(QdEntry *self)
{
  if (!self->arrival || is_barely_begun(self))
    return NULL;
  if (qd_arrival_get_refusal(self->arrival))
    return qd_arrival_get_refusal(self->arrival);

  const QdImport *import = self->arrival->import;

  if (import->pack->problems->len > 0)
    return g_array_index(import->pack->problems, QdProblem, 0).message;
  return import->reading ? import->reading->goal_doubt : NULL;
}

QdArrival *
qd_entry_steal(QdEntry *self)
{
  g_return_val_if_fail(qd_entry_get_level(self), NULL);

  g_clear_pointer(&self->arrival->import->reading, qd_plain_reading_free);
  g_clear_pointer(&self->arrival->unsettled, g_free);
  return g_steal_pointer(&self->arrival);
}

QdEntry *
qd_entry_new(const char *name)
{
  QdEntry *self = g_object_new(QD_TYPE_ENTRY, NULL);

  self->name = g_strdup(name);
  return self;
}

static void
finalize(GObject *object)
{
  QdEntry *self = QD_ENTRY(object);

  g_free(self->name);
  g_free(self->text);
  g_clear_pointer(&self->arrival, qd_arrival_free);
  G_OBJECT_CLASS(qd_entry_parent_class)->finalize(object);
}

static void
qd_entry_class_init(QdEntryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = finalize;
  read_signal =
      g_signal_new("read", QD_TYPE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
qd_entry_init(QdEntry *self)
{
  self->text = g_strdup("");
}
