/* One lesson at a time, on a real board that marks each of the lesson's moves and then plays it. */
#include "ui/pages/help/how-to-play.h"

#include <glib/gi18n.h>

#include "ui/board/board.h"
#include "ui/common/requests.h"
#include "ui/compat/announce.h"
#include "ui/compat/dialogs.h"
#include "ui/pages/help/lessons.h"

#define FIRST_PAUSE_MS 1800
#define PAUSE_MS 900

#define QD_TYPE_HOW_TO_PLAY (qd_how_to_play_get_type())
G_DECLARE_FINAL_TYPE(QdHowToPlay, qd_how_to_play, QD, HOW_TO_PLAY, QdPage)

struct _QdHowToPlay {
  QdPage parent_instance;

  QdBoard *board;
  GtkStack *texts;
  GtkLabel *keys;
  GtkLabel *position;
  GtkWidget *previous;
  GtkWidget *next;

  const QdRules *rules;
  const QdLesson *lessons;
  int n_lessons;
  int lesson;
  QdState *state;
  GArray *moves; /* those of the lesson that are still to be played */
  guint step_id;
};

G_DEFINE_FINAL_TYPE(QdHowToPlay, qd_how_to_play, QD_TYPE_PAGE)

/* Takes @state. */
static void
show_state(QdHowToPlay *self, QdState *state, GPtrArray *phases)
{
  g_clear_handle_id(&self->step_id, g_source_remove);
  g_clear_pointer(&self->state, qd_state_unref);
  self->state = state;
  qd_board_clear_marks(self->board);
  qd_board_set_state(self->board, state, phases);
}

static gboolean
step(gpointer data)
{
  QdHowToPlay *self = data;
  g_autoptr(GPtrArray) phases = qd_phases_new();
  QdState *state = qd_state_apply(self->state, g_array_index(self->moves, QdMove, 0), phases);

  self->step_id = 0;
  g_array_remove_index(self->moves, 0);
  show_state(self, state, phases);
  return G_SOURCE_REMOVE;
}

static void
schedule_step(QdHowToPlay *self)
{
  g_autoptr(GArray) points = qd_points_new();

  if (self->moves->len == 0 || self->step_id)
    return;
  self->rules->mark_move(self->state, g_array_index(self->moves, QdMove, 0), points);
  qd_board_set_marks(self->board, QD_MARK_HINT, points);
  self->step_id = g_timeout_add(self->state->n_moves == 0 ? FIRST_PAUSE_MS : PAUSE_MS, step, self);
}

static void
restart_lesson(QdHowToPlay *self)
{
  g_array_set_size(self->moves, 0);
  show_state(self, qd_lesson_start(&self->lessons[self->lesson], self->rules, self->moves), NULL);
}

static void
show_lesson(QdHowToPlay *self, int lesson)
{
  /* Translators: which page of the instructions is shown, as in “2 of 3”. */
  g_autofree char *position = g_strdup_printf(_("%d of %d"), lesson + 1, self->n_lessons);

  self->lesson = lesson;
  gtk_stack_set_visible_child_name(self->texts, self->lessons[lesson].title);
  gtk_label_set_text(self->position, position);
  gtk_button_set_label(GTK_BUTTON(self->next),
                       lesson + 1 < self->n_lessons ? _("_Next") : _("_Done"));
  if (lesson == 0)
    gtk_widget_grab_focus(self->next);
  gtk_widget_set_sensitive(self->previous, lesson > 0);
  qd_announce(GTK_WIDGET(self), _(self->lessons[lesson].text));
  restart_lesson(self);
}

static void
go_back(QdHowToPlay *self)
{
  show_lesson(self, self->lesson - 1);
}

static void
go_on(QdHowToPlay *self)
{
  if (self->lesson + 1 < self->n_lessons)
    show_lesson(self, self->lesson + 1);
  else
    qd_close_dialog(GTK_WIDGET(self));
}

static void
add_text(QdHowToPlay *self, const QdLesson *lesson)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  const char *const parts[][2] = { { lesson->title, "title-2" }, { lesson->text, "body" } };

  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(parts[i][0]), "wrap", TRUE,
                                    "justify", GTK_JUSTIFY_CENTER, NULL);

    gtk_widget_add_css_class(label, parts[i][1]);
    gtk_box_append(GTK_BOX(box), label);
  }
  gtk_stack_add_named(self->texts, box, lesson->title);
}

static void
qd_how_to_play_dispose(GObject *object)
{
  QdHowToPlay *self = QD_HOW_TO_PLAY(object);

  g_clear_handle_id(&self->step_id, g_source_remove);
  G_OBJECT_CLASS(qd_how_to_play_parent_class)->dispose(object);
}

static void
qd_how_to_play_finalize(GObject *object)
{
  QdHowToPlay *self = QD_HOW_TO_PLAY(object);

  g_clear_pointer(&self->state, qd_state_unref);
  g_array_unref(self->moves);
  G_OBJECT_CLASS(qd_how_to_play_parent_class)->finalize(object);
}

static void
qd_how_to_play_class_init(QdHowToPlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = qd_how_to_play_dispose;
  G_OBJECT_CLASS(klass)->finalize = qd_how_to_play_finalize;

  g_type_ensure(QD_TYPE_BOARD);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/help/how-to-play.ui");
  gtk_widget_class_bind_template_child(widget_class, QdHowToPlay, board);
  gtk_widget_class_bind_template_child(widget_class, QdHowToPlay, texts);
  gtk_widget_class_bind_template_child(widget_class, QdHowToPlay, keys);
  gtk_widget_class_bind_template_child(widget_class, QdHowToPlay, position);
  gtk_widget_class_bind_template_child(widget_class, QdHowToPlay, previous);
  gtk_widget_class_bind_template_child(widget_class, QdHowToPlay, next);
  gtk_widget_class_bind_template_callback(widget_class, restart_lesson);
  gtk_widget_class_bind_template_callback(widget_class, schedule_step);
  gtk_widget_class_bind_template_callback(widget_class, go_back);
  gtk_widget_class_bind_template_callback(widget_class, go_on);
}

static void
qd_how_to_play_init(QdHowToPlay *self)
{
  self->moves = qd_moves_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  qd_page_set_initial_focus(QD_PAGE(self), self->next);
}

void
qd_show_how_to_play(GtkWidget *widget, const QdRules *rules, const QdLevel *level)
{
  const QdCourse *course = qd_course_find(rules);

  if (!course) {
    qd_toast(widget, _(rules->tagline));
    return;
  }

  QdHowToPlay *self = g_object_new(QD_TYPE_HOW_TO_PLAY, "subtitle", _(rules->name), NULL);

  self->rules = rules;
  self->lessons = course->lessons;
  while (self->n_lessons < QD_MAX_LESSONS && course->lessons[self->n_lessons].title)
    add_text(self, &course->lessons[self->n_lessons++]);
  gtk_label_set_text(self->keys, _(course->keys));
  qd_present_dialog(widget, QD_PAGE(self), 420, 580);
  show_lesson(self, level ? qd_course_find_lesson(course, level) : 0);
}
