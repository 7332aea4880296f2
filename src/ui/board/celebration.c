#include "ui/board/celebration.h"

#include <adwaita.h>
#include <math.h>

#include "core/palette.h"
#include "core/rng.h"
#include "ui/painters/painter.h"

#define DURATION_MS 1900
#define N_BRIGHT_COLOURS 7

struct _QdCelebration {
  GtkWidget parent_instance;

  AdwAnimation *animation;
  guint64 seed; /* each piece's path is drawn from it afresh on every frame */
  int n_pieces;
};

G_DEFINE_FINAL_TYPE(QdCelebration, qd_celebration, GTK_TYPE_WIDGET)

static float
between(QdRng *rng, float low, float high)
{
  return low + (high - low) * (float)qd_rng_unit(rng);
}

/* Thrown from a bottom corner, slowed by the air, and then fluttering down. */
static void
append_piece(GtkWidget *widget, GtkSnapshot *snapshot, QdRng *rng, int index, float time)
{
  float reach = between(rng, 0.05F, 0.62F), rise = between(rng, 0.55F, 1.15F);
  float spin = between(rng, -700, 700), flutter = between(rng, 10, 24), size = between(rng, 7, 12);
  float thrown = 1 - expf(-6 * time);
  float x = reach * thrown + 0.012F * sinf(flutter * time / 2);
  float y = 1.02F - rise * thrown + 0.55F * time * time;
  float height = size * (0.15F + 0.6F * fabsf(cosf(flutter * time)));
  GdkRGBA colour =
      qd_rgba(qd_palette_default()->colours[index % N_BRIGHT_COLOURS], MIN(1, 4 * (1 - time)));

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(
      snapshot, &GRAPHENE_POINT_INIT((index % 2 ? x : 1 - x) * (float)gtk_widget_get_width(widget),
                                     y * (float)gtk_widget_get_height(widget)));
  gtk_snapshot_rotate(snapshot, spin * (time + 1));
  gtk_snapshot_append_color(snapshot, &colour,
                            &GRAPHENE_RECT_INIT(-size / 2, -height / 2, size, height));
  gtk_snapshot_restore(snapshot);
}

static void
qd_celebration_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  QdCelebration *self = QD_CELEBRATION(widget);
  QdRng rng = qd_rng_seeded(self->seed);

  if (adw_animation_get_state(self->animation) != ADW_ANIMATION_PLAYING)
    return;
  for (int i = 0; i < self->n_pieces; i++)
    append_piece(widget, snapshot, &rng, i, (float)adw_animation_get_value(self->animation));
}

static void
redraw(double time, gpointer widget)
{
  gtk_widget_queue_draw(widget);
}

static void
qd_celebration_dispose(GObject *object)
{
  g_clear_object(&QD_CELEBRATION(object)->animation);
  G_OBJECT_CLASS(qd_celebration_parent_class)->dispose(object);
}

static void
qd_celebration_class_init(QdCelebrationClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = qd_celebration_dispose;
  GTK_WIDGET_CLASS(klass)->snapshot = qd_celebration_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
qd_celebration_init(QdCelebration *self)
{
  GtkWidget *widget = GTK_WIDGET(self);

  self->animation = adw_timed_animation_new(widget, 0, 1, DURATION_MS,
                                            adw_callback_animation_target_new(redraw, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_LINEAR);
  gtk_widget_set_can_target(widget, FALSE);
  gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
}

void
qd_celebration_start(QdCelebration *self, int n_stars)
{
  self->seed = g_random_int();
  self->n_pieces = 36 + 28 * n_stars;
  adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->animation),
                                   n_stars > QD_N_STARS ? 2 * DURATION_MS : DURATION_MS);
  adw_animation_play(self->animation);
}

void
qd_celebration_stop(QdCelebration *self)
{
  adw_animation_reset(self->animation);
}
