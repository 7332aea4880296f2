#include "ui/pages/editor/level-properties.h"

#include <glib/gi18n.h>

#include "model/editor/transform.h"
#include "ui/board/picture-row.h"
#include "ui/board/thumbnail.h"
#include "ui/common/option-row.h"
#include "ui/pages/editor/goal-editor.h"
#include "ui/pages/editor/palette-editor.h"

#define FIRST_FIXED_LIMIT 20
#define FIRST_SPARE_MOVES 2
#define MAX_STAR_THRESHOLD 9999999

typedef enum {
  LIMIT_NONE,
  LIMIT_FIXED,
  LIMIT_ABOVE_PAR,
} LimitKind;

struct _QdLevelProperties {
  AdwBin parent_instance;

  GtkEditable *title_row;
  GtkTextBuffer *note;
  GtkSwitch *teaching_switch;
  QdGoalEditor *goals;
  AdwBin *game_bin;
  AdwPreferencesGroup *stars_group;
  GtkWidget *reset_stars_button;
  GtkWidget *stale_row;
  QdPaletteEditor *palette;
  GtkWidget *solved_group;
  GtkImage *solved_picture;
  QdPictureRow *picture_row;

  QdEditor *editor;
  gboolean updating;
  GtkWidget *star_rows[QD_N_STARS];

  /* Made afresh for each game. */
  const QdRules *rules;
  GtkWidget *width_row;
  GtkWidget *height_row;
  GtkWidget *limit_kind_row;
  GtkWidget *limit_row;
  GtkWidget *spare_row;
  GtkWidget *option_rows[QD_MAX_OPTIONS]; /* NULL for a goal, and for a point, which has a brush */
};

G_DEFINE_FINAL_TYPE(QdLevelProperties, qd_level_properties, ADW_TYPE_BIN)

static guint done_signal;

/* A copy of the level to change; NULL if it was not the user who changed a row. */
static QdLevel *
begin_change(QdLevelProperties *self)
{
  const QdLevel *level = self->editor ? qd_editor_get_level(self->editor) : NULL;

  return level && !self->updating ? qd_level_copy(level) : NULL;
}

static int
read_row(GtkWidget *row)
{
  return (int)qd_option_row_get_value(row);
}

static void
emit_done(QdLevelProperties *self)
{
  g_signal_emit(self, done_signal, 0);
}

static gboolean
on_escape(GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  emit_done(QD_LEVEL_PROPERTIES(widget));
  return TRUE;
}

/* Entry rows and spin buttons have no common signal for Enter, but the text inside them has. */
static void
end_on_enter(QdLevelProperties *self, GtkWidget *widget)
{
  if (GTK_IS_TEXT(widget)) {
    g_signal_handlers_disconnect_by_func(widget, emit_done, self);
    g_signal_connect_data(widget, "activate", G_CALLBACK(emit_done), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    end_on_enter(self, child);
}

static void
replace_text(char **field, const char *text)
{
  g_free(*field);
  *field = *text ? g_strdup(text) : NULL;
}

static void
on_title_changed(QdLevelProperties *self)
{
  g_autoptr(QdLevel) draft = begin_change(self);

  if (!draft)
    return;
  replace_text(&draft->title, gtk_editable_get_text(self->title_row));
  qd_editor_commit(self->editor, draft, "title");
}

static char *
read_note(QdLevelProperties *self)
{
  char *text = NULL;

  g_object_get(self->note, "text", &text, NULL);
  return text;
}

static void
on_note_changed(QdLevelProperties *self)
{
  g_autoptr(QdLevel) draft = begin_change(self);
  g_autofree char *text = read_note(self);

  if (!draft)
    return;
  replace_text(&draft->note, text);
  qd_editor_commit(self->editor, draft, "note");
}

static void
on_teaching_changed(QdLevelProperties *self)
{
  g_autoptr(QdLevel) draft = begin_change(self);

  if (!draft)
    return;
  draft->teaching = gtk_switch_get_active(self->teaching_switch);
  qd_editor_commit(self->editor, draft, NULL);
}

static void
on_keep_stars(QdLevelProperties *self)
{
  qd_editor_confirm_stars(self->editor);
}

static void
on_size_changed(QdLevelProperties *self)
{
  if (!self->updating)
    qd_editor_resize(self->editor, read_row(self->width_row), read_row(self->height_row));
}

static void
on_option_changed(QdLevelProperties *self, GtkAdjustment *adjustment)
{
  g_autoptr(QdLevel) draft = begin_change(self);

  for (int i = 0; draft && i < self->rules->n_options; i++) {
    const QdOption *option = &self->rules->options[i];

    if (self->option_rows[i] && qd_option_row_get_adjustment(self->option_rows[i]) == adjustment) {
      draft->options[i] = qd_option_row_get_value(self->option_rows[i]);
      qd_editor_commit(self->editor, draft, option->type == QD_OPTION_INT ? option->key : NULL);
    }
  }
}

static void
on_limit_kind_changed(QdLevelProperties *self)
{
  g_autoptr(QdLevel) draft = begin_change(self);
  LimitKind kind = read_row(self->limit_kind_row);

  if (!draft)
    return;
  draft->spare_moves = kind == LIMIT_ABOVE_PAR ? FIRST_SPARE_MOVES : QD_FIXED_LIMIT;
  if (kind == LIMIT_NONE)
    draft->move_limit = 0;
  else if (kind == LIMIT_ABOVE_PAR)
    qd_claims_tie_limit(draft);
  else if (draft->move_limit == 0)
    draft->move_limit = draft->par > 0 ? draft->par : FIRST_FIXED_LIMIT;
  qd_editor_commit(self->editor, draft, NULL);
}

static void
on_limit_changed(QdLevelProperties *self)
{
  g_autoptr(QdLevel) draft = begin_change(self);

  if (!draft)
    return;
  if (draft->spare_moves == QD_FIXED_LIMIT)
    draft->move_limit = read_row(self->limit_row);
  else
    draft->spare_moves = read_row(self->spare_row);
  qd_editor_commit(self->editor, draft, "limit");
}

static void
on_star_changed(QdLevelProperties *self, GtkAdjustment *adjustment)
{
  g_autoptr(QdLevel) draft = begin_change(self);

  for (int i = 0; draft && i < QD_N_STARS; i++) {
    if (qd_option_row_get_adjustment(self->star_rows[i]) == adjustment) {
      qd_claims_set_star(draft, i, read_row(self->star_rows[i]));
      qd_editor_commit(self->editor, draft, "stars");
    }
  }
}

static void
on_reset_stars(QdLevelProperties *self)
{
  g_autoptr(QdLevel) draft = begin_change(self);

  draft->has_stars = FALSE;
  qd_editor_commit(self->editor, draft, NULL);
}

static GtkWidget *
add_row(QdLevelProperties *self, gpointer group, QdOption option, GCallback changed)
{
  GtkWidget *row = qd_option_row_new(&option, option.fallback);

  if (option.type == QD_OPTION_INT && option.fallback < option.min)
    /* Translators: “Any” stands in the place of a number. */
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), _("With “Any”, the game decides"));
  adw_preferences_group_add(group, row);
  g_signal_connect_object(qd_option_row_get_adjustment(row), "value-changed", changed, self,
                          G_CONNECT_SWAPPED);
  return row;
}

static QdOption
number(const char *label, int min, int max)
{
  return (QdOption){ .label = label, .min = min, .max = max, .fallback = min };
}

static void
add_limit_rows(QdLevelProperties *self, GtkWidget *group)
{
  QdChoice kinds[] = {
    /* Translators: these three say which move limit a level has. */
    [LIMIT_NONE] = { "none", N_("No Limit") },
    /* Translators: a move limit that is a set number. */
    [LIMIT_FIXED] = { "fixed", N_("Fixed") },
    [LIMIT_ABOVE_PAR] = { self->rules->ranking->has_par ? "par" : NULL, N_("Follows Par") },
    { NULL },
  };
  QdOption kind = { .label = N_("Move Limit"), .type = QD_OPTION_CHOICE, .choices = kinds };

  self->limit_kind_row = add_row(self, group, kind, G_CALLBACK(on_limit_kind_changed));
  self->limit_row =
      add_row(self, group, number(N_("Moves"), 1, QD_MAX_MOVE_LIMIT), G_CALLBACK(on_limit_changed));
  /* Translators: how many more moves than par a level allows. */
  self->spare_row = add_row(self, group, number(N_("Spare Moves"), 0, QD_MAX_SPARE_MOVES),
                            G_CALLBACK(on_limit_changed));
}

static void
make_rows(QdLevelProperties *self, const QdRules *rules)
{
  GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(rules->name), NULL);

  self->rules = rules;
  self->width_row = add_row(self, group, number(N_("Width"), rules->min_side, rules->max_side),
                            G_CALLBACK(on_size_changed));
  self->height_row = add_row(self, group, number(N_("Height"), rules->min_side, rules->max_side),
                             G_CALLBACK(on_size_changed));
  add_limit_rows(self, group);
  for (int i = 0; i < rules->n_options; i++)
    self->option_rows[i] =
        rules->options[i].type == QD_OPTION_POINT || rules->design->goal_options >> i & 1
            ? NULL
            : add_row(self, group, rules->options[i], G_CALLBACK(on_option_changed));
  adw_bin_set_child(self->game_bin, group);
  qd_goal_editor_set_rules(self->goals, rules);
  end_on_enter(self, GTK_WIDGET(self));
  adw_preferences_group_set_description(self->stars_group, _(rules->ranking->thresholds_label));
}

static void
show_texts(QdLevelProperties *self, const QdLevel *level)
{
  const char *title = level->title ? level->title : "";
  const char *note = level->note ? level->note : "";
  g_autofree char *shown_note = read_note(self);

  if (!g_str_equal(gtk_editable_get_text(self->title_row), title))
    gtk_editable_set_text(self->title_row, title);
  if (!g_str_equal(shown_note, note))
    gtk_text_buffer_set_text(self->note, note, -1);
}

/* Setting the value that a row has already would wipe out a number that is being typed. */
static void
show_number(GtkWidget *row, gint64 value)
{
  if (qd_option_row_get_value(row) != value)
    qd_option_row_set_value(row, value);
}

static void
show_limit(QdLevelProperties *self, const QdLevel *level)
{
  LimitKind kind = level->move_limit > 0 ? LIMIT_FIXED : LIMIT_NONE;
  g_autofree char *total =
      /* Translators: the move limit that par and the spare moves add up to. */
      g_strdup_printf(ngettext("%d in all", "%d in all", level->move_limit), level->move_limit);

  if (level->spare_moves != QD_FIXED_LIMIT && qd_level_get_ranking(level)->has_par)
    kind = LIMIT_ABOVE_PAR;
  show_number(self->limit_kind_row, kind);
  show_number(self->limit_row, MAX(level->move_limit, 1));
  show_number(self->spare_row, MAX(level->spare_moves, 0));
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->spare_row), level->move_limit ? total : "");
  gtk_widget_set_visible(self->limit_row, kind == LIMIT_FIXED);
  gtk_widget_set_visible(self->spare_row, kind == LIMIT_ABOVE_PAR);
}

static void
show_stars(QdLevelProperties *self, const QdLevel *level)
{
  int stars[QD_N_STARS];
  gboolean known = qd_level_get_stars(level, stars);

  for (int i = 0; i < QD_N_STARS; i++)
    show_number(self->star_rows[i], known ? stars[i] : 0);
  gtk_widget_set_sensitive(GTK_WIDGET(self->stars_group), known);
  gtk_widget_set_sensitive(self->reset_stars_button, level->has_stars);
  gtk_widget_set_visible(self->stale_row, qd_editor_has_stale_stars(self->editor));
}

static void
on_picture_chosen(QdLevelProperties *self, const char *picture)
{
  g_autoptr(QdLevel) draft = begin_change(self);

  if (g_strcmp0(picture, QD_OWN_PICTURE) == 0) {
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.picture", NULL);
  } else if (draft) {
    qd_level_set_picture(draft, picture);
    qd_editor_commit(self->editor, draft, NULL);
  }
}

/* A shuffled board hides the picture that its decoration makes. */
static void
show_solved(QdLevelProperties *self, const QdLevel *level)
{
  gtk_widget_set_visible(self->solved_group, level->rules->decoration_bits != 0);
  if (!level->rules->decoration_bits)
    return;

  g_autoptr(QdLevel) solved = qd_transform_clear(level);

  qd_draft_copy_decoration(solved, level);
  qd_picture_row_show(self->picture_row, level->picture);
  gtk_widget_set_visible(GTK_WIDGET(self->picture_row),
                         level->rules->flags & QD_RULES_PICTURE ? TRUE : FALSE);

  g_autoptr(GdkPaintable) thumbnail = qd_thumbnail_new_for_level(solved);

  gtk_image_set_from_paintable(self->solved_picture, thumbnail);
}

static void
update(QdLevelProperties *self)
{
  const QdLevel *level = qd_editor_get_level(self->editor);

  if (!level || level != qd_editor_get_draft(self->editor))
    return;

  self->updating = TRUE;
  if (level->rules != self->rules)
    make_rows(self, level->rules);
  show_texts(self, level);
  gtk_switch_set_active(self->teaching_switch, level->teaching);
  qd_goal_editor_show(self->goals);
  show_number(self->width_row, level->width);
  show_number(self->height_row, level->height);
  for (int i = 0; i < level->rules->n_options; i++) {
    if (self->option_rows[i])
      show_number(self->option_rows[i], level->options[i]);
  }
  show_limit(self, level);
  show_stars(self, level);
  show_solved(self, level);
  self->updating = FALSE;
}

void
qd_level_properties_set_editor(QdLevelProperties *self, QdEditor *editor)
{
  self->editor = g_object_ref(editor);
  qd_goal_editor_set_editor(self->goals, editor);
  qd_palette_editor_set_editor(self->palette, editor);
  g_signal_connect_object(editor, "draft-changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
}

void
qd_level_properties_focus_title(QdLevelProperties *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->title_row));
}

static void
dispose(GObject *object)
{
  QdLevelProperties *self = QD_LEVEL_PROPERTIES(object);

  self->updating = TRUE;
  g_clear_object(&self->editor);
  G_OBJECT_CLASS(qd_level_properties_parent_class)->dispose(object);
}

static void
qd_level_properties_class_init(QdLevelPropertiesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;

  done_signal = g_signal_new("done", QD_TYPE_LEVEL_PROPERTIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                             NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);

  g_type_ensure(QD_TYPE_PICTURE_ROW);
  g_type_ensure(QD_TYPE_GOAL_EDITOR);
  g_type_ensure(QD_TYPE_PALETTE_EDITOR);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/level-properties.ui");
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, title_row);
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, note);
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, teaching_switch);
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, goals);
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, stale_row);
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, game_bin);
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, stars_group);
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, reset_stars_button);
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, palette);
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, solved_group);
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, solved_picture);
  gtk_widget_class_bind_template_child(widget_class, QdLevelProperties, picture_row);
  gtk_widget_class_bind_template_callback(widget_class, on_picture_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_title_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_note_changed);
  gtk_widget_class_bind_template_callback(widget_class, gtk_widget_grab_focus);
  gtk_widget_class_bind_template_callback(widget_class, on_teaching_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_keep_stars);
  gtk_widget_class_bind_template_callback(widget_class, on_reset_stars);
}

static void
qd_level_properties_init(QdLevelProperties *self)
{
  static const char *const labels[] = { N_("One Star"), N_("Two Stars"), N_("Three Stars") };

  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = QD_N_STARS - 1; i >= 0; i--)
    self->star_rows[i] = add_row(self, self->stars_group, number(labels[i], 0, MAX_STAR_THRESHOLD),
                                 G_CALLBACK(on_star_changed));
}
