#include "ui/pages/help/lessons.h"

extern const QdCourse qd_flood_course;
extern const QdCourse qd_duel_course;
extern const QdCourse qd_lights_course;
extern const QdCourse qd_slide_course;
extern const QdCourse qd_match_course;

const QdCourse *
qd_course_find(const QdRules *rules)
{
  static const QdCourse *const courses[] = { &qd_flood_course, &qd_duel_course, &qd_lights_course,
                                             &qd_slide_course, &qd_match_course };

  for (guint i = 0; i < G_N_ELEMENTS(courses); i++)
    if (g_str_equal(courses[i]->game, rules->id))
      return courses[i];
  return NULL;
}

static gboolean
has_links(const QdLevel *level)
{
  for (int i = 0; i < qd_level_n_cells(level); i++)
    if (qd_level_get_links(level, qd_level_point(level, i)))
      return TRUE;
  return FALSE;
}

static gboolean
has_cell(const QdLevel *level, gboolean (*is_wanted)(QdCell cell))
{
  for (int i = 0; i < qd_level_n_cells(level); i++)
    if (is_wanted(level->cells[i]))
      return TRUE;
  return FALSE;
}

static gboolean
is_about(const QdLesson *lesson, const QdLevel *level)
{
  const QdRules *rules = level->rules;
  int option =
      lesson->option ? qd_option_find(rules->options, rules->n_options, lesson->option) : -1;

  return (option >= 0 && level->options[option] != rules->options[option].fallback) ||
         (lesson->links && has_links(level)) ||
         (lesson->is_obstacle && has_cell(level, lesson->is_obstacle));
}

int
qd_course_find_lesson(const QdCourse *course, const QdLevel *level)
{
  for (int i = 0; i < QD_MAX_LESSONS; i++)
    if (is_about(&course->lessons[i], level))
      return i;
  return 0;
}

static void
add_links(QdLevel *level, const char *text)
{
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  g_autoptr(GArray) points = qd_points_new();
  QdPoint at;

  for (int i = 0; words[i] && qd_point_parse(words[i], &at); i++)
    g_array_append_val(points, at);
  g_return_if_fail(points->len == g_strv_length(words));
  at = g_array_index(points, QdPoint, 0);
  qd_level_set_links(level, at, g_array_remove_index(points, 0));
}

QdState *
qd_lesson_start(const QdLesson *lesson, const QdRules *rules, GArray *moves)
{
  g_auto(GStrv) rows = g_strsplit(lesson->board, "/", -1);
  g_auto(GStrv) cells = g_strsplit_set(lesson->board, " /", -1);
  g_auto(GStrv) words = g_strsplit(lesson->moves, " ", -1);
  int height = (int)g_strv_length(rows);
  g_autoptr(QdLevel) level = qd_level_new(rules, (int)g_strv_length(cells) / height, height);
  QdMove move;

  for (int i = 0; i < qd_level_n_cells(level); i++)
    if (!qd_rules_parse_cell(rules, cells[i], &level->cells[i]))
      g_critical("A lesson has the bad cell “%s”", cells[i]);
  if (lesson->option)
    level->options[qd_option_find(rules->options, rules->n_options, lesson->option)] =
        lesson->value;
  if (lesson->links)
    add_links(level, lesson->links);
  for (int i = 0; words[i]; i++) {
    if (rules->parse_move(words[i], &move))
      g_array_append_val(moves, move);
    else
      g_critical("A lesson has the bad move “%s”", words[i]);
  }
  return qd_state_new(level);
}
