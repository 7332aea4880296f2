#include "ui/pages/editor/odds-curve.h"

#include <glib/gi18n.h>

#include "ui/compat/ink.h"

#define MAX_POINTS 120
#define NEARLY_ALL 0.98
#define GAP 6

struct _QdOddsCurve {
  GtkWidget parent_instance;

  int span; /* the limit at the right edge */
  int n_points;
  QdWinRate points[MAX_POINTS + 1]; /* evenly spaced, from a limit of 0 to the span */
  int limit;
  double rate;
};

G_DEFINE_FINAL_TYPE(QdOddsCurve, qd_odds_curve, GTK_TYPE_WIDGET)

/* Up to where the curve has levelled out, in fours so that the ticks are whole. */
static int
choose_span(const QdOdds *odds, int limit)
{
  int levelled = qd_odds_find_limit(odds, NEARLY_ALL * qd_odds_get_rate(odds, 0).rate);

  return MIN((MAX(levelled, limit + limit / 4) / 4 + 1) * 4, odds->horizon);
}

void
qd_odds_curve_show(QdOddsCurve *self, const QdOdds *odds, int limit)
{
  self->span = choose_span(odds, limit);
  self->n_points = MIN(self->span, MAX_POINTS);
  self->limit = limit;
  self->rate = qd_odds_get_rate(odds, limit).rate;
  for (int i = 1; i <= self->n_points; i++)
    self->points[i] = qd_odds_get_rate(odds, i * self->span / self->n_points);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
set_ink(cairo_t *cr, GdkRGBA ink, double alpha)
{
  cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, alpha);
}

/* @anchor is the point of the text, in shares of its size, that lies at @at. */
static void
write_label(cairo_t *cr, PangoLayout *layout, graphene_point_t at, graphene_point_t anchor)
{
  int width, height;

  pango_layout_get_pixel_size(layout, &width, &height);
  cairo_move_to(cr, at.x - anchor.x * (float)width, at.y - anchor.y * (float)height);
  pango_cairo_show_layout(cr, layout);
}

static void
set_percent(PangoLayout *layout, int percent)
{
  /* Translators: a percentage. */
  g_autofree char *text = g_strdup_printf(_("%d%%"), percent);

  pango_layout_set_text(layout, text, -1);
}

static graphene_point_t
place(const graphene_rect_t *plot, double across, double rate)
{
  return GRAPHENE_POINT_INIT(plot->origin.x + (float)across * plot->size.width,
                             plot->origin.y + (float)(1 - rate) * plot->size.height);
}

static void
draw_axes(QdOddsCurve *self, cairo_t *cr, PangoLayout *layout, const graphene_rect_t *plot)
{
  GdkRGBA ink = qd_get_ink(gtk_widget_get_parent(GTK_WIDGET(self)));

  for (int percent = 0; percent <= 100; percent += 50) {
    graphene_point_t left = place(plot, 0, percent / 100.0);

    set_ink(cr, ink, 0.15);
    cairo_rectangle(cr, left.x, (int)left.y, plot->size.width, 1);
    cairo_fill(cr);
    set_ink(cr, ink, 0.65);
    set_percent(layout, percent);
    write_label(cr, layout, GRAPHENE_POINT_INIT(left.x - GAP, left.y),
                GRAPHENE_POINT_INIT(1, 0.5F));
  }
  for (int tick = 1; tick <= 4; tick++) {
    g_autofree char *text = g_strdup_printf("%d", self->span * tick / 4);

    pango_layout_set_text(layout, text, -1);
    write_label(cr, layout, place(plot, tick / 4.0, -0.03), GRAPHENE_POINT_INIT(0.5F, 0));
  }
}

static void
line_to(QdOddsCurve *self, cairo_t *cr, const graphene_rect_t *plot, int index, double rate)
{
  graphene_point_t at = place(plot, (double)index / self->n_points, rate);

  cairo_line_to(cr, at.x, at.y);
}

static void
draw_curve(QdOddsCurve *self, cairo_t *cr, const graphene_rect_t *plot)
{
  GdkRGBA ink = qd_get_ink(GTK_WIDGET(self));

  cairo_new_path(cr);
  for (int i = 0; i <= self->n_points; i++)
    line_to(self, cr, plot, i, self->points[i].high);
  for (int i = self->n_points; i >= 0; i--)
    line_to(self, cr, plot, i, self->points[i].low);
  set_ink(cr, ink, 0.25);
  cairo_fill(cr);

  for (int i = 0; i <= self->n_points; i++)
    line_to(self, cr, plot, i, self->points[i].rate);
  set_ink(cr, ink, 1);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
  if (self->limit == 0)
    return;

  graphene_point_t mark = place(plot, (double)self->limit / self->span, self->rate);

  cairo_rectangle(cr, (int)mark.x, plot->origin.y, 1, plot->size.height);
  cairo_fill(cr);
  cairo_arc(cr, (int)mark.x + 0.5, mark.y, 4.5, 0, 2 * G_PI);
  cairo_fill(cr);
}

static void
snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  QdOddsCurve *self = QD_ODDS_CURVE(widget);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
  float width = (float)gtk_widget_get_width(widget), height = (float)gtk_widget_get_height(widget);
  int label_width, label_height;

  if (self->n_points == 0)
    return;
  set_percent(layout, 100);
  pango_layout_get_pixel_size(layout, &label_width, &label_height);

  graphene_rect_t plot = GRAPHENE_RECT_INIT((float)(label_width + GAP), (float)label_height / 2,
                                            width - (float)(label_width + 3 * GAP),
                                            height - 1.8F * (float)label_height);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));

  draw_axes(self, cr, layout, &plot);
  draw_curve(self, cr, &plot);
  cairo_destroy(cr);
}

static void
qd_odds_curve_class_init(QdOddsCurveClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->snapshot = snapshot;
  gtk_widget_class_set_css_name(widget_class, "odds-curve");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qd_odds_curve_init(QdOddsCurve *self)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Win Rate by Move Limit"), -1);
}
