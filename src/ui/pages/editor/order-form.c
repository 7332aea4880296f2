#include "ui/pages/editor/order-form.h"

#include <glib/gi18n.h>

#include "core/odds.h"
#include "games/registry.h"
#include "ui/common/option-row.h"

#define USUAL_COUNT 6
#define MAX_COUNT 100
#define SECONDS_PER_LEVEL 20
#define LAST_ORDER_KEY "qd-last-order"

typedef enum {
  KEEP_NOTHING,
  KEEP_LAYOUT,
  KEEP_UNSELECTED,
} Keep;

struct _QdOrderForm {
  GtkBox parent_instance;

  QdEditor *editor;
  QdLevel *level; /* the open one, or NULL */
  QdExtent selection;
  GPtrArray *games; /* QdRules, as the game row lists them */

  AdwComboRow *game_row;
  GtkWidget *keep_row;
  GtkWidget *unique_row;
  GtkWidget *puzzle_row;
  GtkWidget *trap_row;
  GtkWidget *difficulty_row;
  GtkWidget *win_rate_row;
  GtkWidget *count_row;

  /* Made afresh for each game, and for what is kept. */
  AdwBin *knobs_bin;
  GtkWidget *width_row;
  GtkWidget *height_row;
  GtkWidget *knob_rows[QD_MAX_KNOBS]; /* NULL for a knob that is not heeded */
};

G_DEFINE_FINAL_TYPE(QdOrderForm, qd_order_form, GTK_TYPE_BOX)

static const QdRules *
get_rules(QdOrderForm *self)
{
  return self->games->pdata[adw_combo_row_get_selected(self->game_row)];
}

static const QdLevel *
get_like(QdOrderForm *self)
{
  return self->level && self->level->rules == get_rules(self) ? self->level : NULL;
}

/* A hidden row asks for nothing. */
static int
read_row(GtkWidget *row)
{
  return row && gtk_widget_get_visible(row) ? (int)qd_option_row_get_value(row) : 0;
}

static GtkWidget *
add_row(gpointer group, QdOption option, gint64 value, const char *subtitle)
{
  GtkWidget *row = qd_option_row_new(&option, value);

  if (subtitle)
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), subtitle);
  adw_preferences_group_add(group, row);
  return row;
}

static GtkWidget *
add_group(QdOrderForm *self, const char *title)
{
  GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  gtk_box_append(GTK_BOX(self), group);
  return group;
}

static void
show_wishes(QdOrderForm *self)
{
  gboolean has_chance = qd_odds_suit(get_rules(self));

  gtk_widget_set_visible(self->puzzle_row, has_chance);
  gtk_widget_set_visible(self->unique_row, !has_chance || read_row(self->puzzle_row));
  gtk_widget_set_visible(self->win_rate_row, has_chance && !read_row(self->puzzle_row));
}

/* The knobs as they were last left, and the size of the open level. */
static QdRecipe
suggest_recipe(QdOrderForm *self)
{
  const QdOrder *last = g_object_get_data(G_OBJECT(self->editor), LAST_ORDER_KEY);
  QdRecipe recipe = qd_recipe_default(get_rules(self), 0);

  if (read_row(self->keep_row))
    memset(recipe.knobs, 0, sizeof recipe.knobs);
  if (last && last->recipe.rules == recipe.rules &&
      last->keeps_layout == (read_row(self->keep_row) != KEEP_NOTHING))
    recipe = last->recipe;
  if (get_like(self)) {
    recipe.width = self->level->width;
    recipe.height = self->level->height;
  }
  return recipe;
}

static void
make_knob_rows(QdOrderForm *self)
{
  const QdRules *rules = get_rules(self);

  gtk_widget_set_visible(self->keep_row, get_like(self) != NULL);
  show_wishes(self);

  gboolean keeps = read_row(self->keep_row) != KEEP_NOTHING;
  gboolean is_puzzle = read_row(self->puzzle_row);
  QdRecipe recipe = suggest_recipe(self);
  GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Board"), NULL);
  QdOption side = { .label = N_("Width"),
                    .min = is_puzzle ? rules->min_side : qd_rules_get_min_random_side(rules),
                    .max = rules->max_side,
                    .fallback = rules->default_side };

  self->width_row = keeps ? NULL : add_row(group, side, recipe.width, NULL);
  side.label = N_("Height");
  self->height_row = keeps ? NULL : add_row(group, side, recipe.height, NULL);
  for (int i = 0; i < rules->n_knobs; i++) {
    QdOption knob = rules->knobs[i];

    if (keeps)
      knob.fallback = 0;
    self->knob_rows[i] = (keeps || is_puzzle) && !qd_idea_heeds_knob(&knob)
                             ? NULL
                             : add_row(group, knob, recipe.knobs[i], NULL);
  }
  adw_bin_set_child(self->knobs_bin, group);
}

static void
remake_on_change(QdOrderForm *self, GtkWidget *row)
{
  g_signal_connect_object(qd_option_row_get_adjustment(row), "value-changed",
                          G_CALLBACK(make_knob_rows), self, G_CONNECT_SWAPPED);
}

/* Whether the level has anything of the designer's but its size. */
static gboolean
is_designed(const QdLevel *level)
{
  g_autoptr(QdLevel) fresh = qd_draft_new(level->rules, level->width, level->height);

  for (int i = 0; i < level->rules->n_options; i++) {
    if (level->rules->options[i].type == QD_OPTION_SEED)
      fresh->options[i] = level->options[i];
  }
  return !qd_claims_same_puzzle(level, fresh);
}

static void
add_source_rows(QdOrderForm *self)
{
  GtkWidget *group = add_group(self, "");
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  gboolean selected = self->selection.width > 0;
  QdChoice keeps[] = {
    /* Translators: these three say what is kept of the open level. */
    [KEEP_NOTHING] = { "nothing", N_("Nothing") },
    [KEEP_LAYOUT] = { "layout", N_("Layout and Rules") },
    [KEEP_UNSELECTED] = { selected ? "unselected" : NULL, N_("All but the Selection") },
    { NULL },
  };
  Keep keep = self->level && is_designed(self->level) ? KEEP_LAYOUT : KEEP_NOTHING;
  guint game = 0;

  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    if (!(*rules)->design || !(*rules)->generate)
      continue;
    if (self->level && self->level->rules == *rules)
      game = self->games->len;
    g_ptr_array_add(self->games, (gpointer)*rules);
    gtk_string_list_append(names, _((*rules)->name));
  }
  self->game_row = g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Game"), "model", names, NULL);
  adw_combo_row_set_selected(self->game_row, game);
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), GTK_WIDGET(self->game_row));
  self->keep_row =
      /* Translators: a verb: what to keep of the open level. */
      add_row(group, (QdOption){ NULL, N_("Keep"), QD_OPTION_CHOICE, .choices = keeps },
              selected ? KEEP_UNSELECTED : keep, NULL);
}

static void
add_idea_rows(QdOrderForm *self, const QdIdea *last)
{
  GtkWidget *group = add_group(self, _("Idea"));

  self->puzzle_row = add_row(group, (QdOption){ NULL, N_("Puzzle"), QD_OPTION_BOOL }, last->puzzle,
                             _("No refills, so nothing is left to chance"));
  self->unique_row =
      add_row(group, (QdOption){ NULL, N_("One Solution"), QD_OPTION_BOOL }, last->unique, NULL);
  self->win_rate_row = add_row(group, (QdOption){ NULL, N_("Win Rate, %"), QD_OPTION_INT, 1, 99 },
                               last->win_rate, _("Sets the target or the move limit"));
  self->trap_row =
      /* Translators: a level on which the obvious way to play is a bad one. */
      add_row(group, (QdOption){ NULL, N_("Trap"), QD_OPTION_INT, 1, QD_IDEA_MAX_TRAP }, last->trap,
              _("Moves that the usual method wastes"));
  self->difficulty_row = add_row(group, (QdOption){ NULL, N_("Difficulty"), QD_OPTION_INT, 1, 100 },
                                 last->difficulty, _("From 1 to 100"));
}

void
qd_order_form_set_canvas(QdOrderForm *self, QdCanvas *canvas)
{
  static const QdOrder first = { .count = USUAL_COUNT };
  QdEditor *editor = qd_canvas_get_editor(canvas);
  const QdOrder *last = g_object_get_data(G_OBJECT(editor), LAST_ORDER_KEY);

  self->editor = g_object_ref(editor);
  self->level = qd_editor_get_level(editor) ? qd_level_ref(qd_editor_get_level(editor)) : NULL;
  qd_canvas_get_selection(canvas, &self->selection);
  add_source_rows(self);
  add_idea_rows(self, last && last->recipe.rules == get_rules(self) ? &last->idea : &first.idea);
  self->knobs_bin = ADW_BIN(adw_bin_new());
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->knobs_bin));
  self->count_row =
      add_row(add_group(self, ""),
              (QdOption){ NULL, N_("Number of Levels"), QD_OPTION_INT, 1, MAX_COUNT, 1 },
              (last ? last : &first)->count, NULL);
  make_knob_rows(self);
  remake_on_change(self, self->keep_row);
  remake_on_change(self, self->puzzle_row);
  g_signal_connect_object(self->game_row, "notify::selected", G_CALLBACK(make_knob_rows), self,
                          G_CONNECT_SWAPPED);
}

QdOrder
qd_order_form_submit(QdOrderForm *self)
{
  Keep keep = read_row(self->keep_row);
  QdOrder order = {
    .recipe = suggest_recipe(self),
    .idea = { .unique = read_row(self->unique_row),
              .trap = read_row(self->trap_row),
              .difficulty = read_row(self->difficulty_row),
              .win_rate = read_row(self->win_rate_row),
              .puzzle = read_row(self->puzzle_row) },
    .keeps_layout = keep != KEEP_NOTHING,
    .area = keep == KEEP_UNSELECTED ? self->selection : (QdExtent){ 0 },
    .count = read_row(self->count_row),
    .seconds = SECONDS_PER_LEVEL,
  };

  order.recipe.seed = g_random_int();
  if (self->width_row) {
    order.recipe.width = read_row(self->width_row);
    order.recipe.height = read_row(self->height_row);
  }
  for (int i = 0; i < order.recipe.rules->n_knobs; i++) {
    if (self->knob_rows[i])
      order.recipe.knobs[i] = qd_option_row_get_value(self->knob_rows[i]);
  }
  g_object_set_data_full(G_OBJECT(self->editor), LAST_ORDER_KEY, g_memdup2(&order, sizeof order),
                         g_free);
  order.like = get_like(self);
  return order;
}

static void
finalize(GObject *object)
{
  QdOrderForm *self = QD_ORDER_FORM(object);

  g_clear_object(&self->editor);
  g_clear_pointer(&self->level, qd_level_unref);
  g_ptr_array_unref(self->games);
  G_OBJECT_CLASS(qd_order_form_parent_class)->finalize(object);
}

static void
qd_order_form_class_init(QdOrderFormClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void
qd_order_form_init(QdOrderForm *self)
{
  self->games = g_ptr_array_new();
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);
}
