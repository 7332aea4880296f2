/* k-means in Oklab. Each new centre starts on the pixel farthest from the others, so that a small
 * vivid detail keeps a colour of its own and the result does not depend on chance. */
#include "core/palette.h"

#include <math.h>

#include "core/palette-space.h"

#define MAX_ROUNDS 24

typedef struct {
  QdLab centre;
  int n_pixels;
} Cluster;

typedef struct {
  const QdLab *pixels;
  int *indices; /* -1 for pixels that take no part */
  int n_pixels;
  Cluster clusters[QD_MAX_PALETTE];
  int n_clusters;
} Clustering;

/* Returns whether any pixel changed its cluster. */
static gboolean
assign_pixels(Clustering *self)
{
  gboolean changed = FALSE;

  for (int i = 0; i < self->n_pixels; i++) {
    double least = INFINITY;
    int before = self->indices[i];

    for (int c = 0; before >= 0 && c < self->n_clusters; c++) {
      double distance = qd_lab_distance(self->pixels[i], self->clusters[c].centre);

      if (distance < least) {
        least = distance;
        self->indices[i] = c;
      }
    }
    changed |= self->indices[i] != before;
  }
  return changed;
}

static void
move_centres(Clustering *self)
{
  for (int c = 0; c < self->n_clusters; c++) {
    QdLab sum = { 0 };
    int n = 0;

    for (int i = 0; i < self->n_pixels; i++) {
      if (self->indices[i] == c) {
        sum = (QdLab){ sum.l + self->pixels[i].l, sum.a + self->pixels[i].a,
                       sum.b + self->pixels[i].b };
        n++;
      }
    }
    self->clusters[c].n_pixels = n;
    if (n > 0)
      self->clusters[c].centre = (QdLab){ sum.l / n, sum.a / n, sum.b / n };
  }
}

/* FALSE if every pixel is already too near its centre to be told from it. */
static gboolean
add_cluster(Clustering *self)
{
  double most = QD_PALETTE_MIN_DISTANCE;
  int farthest = -1;

  for (int i = 0; i < self->n_pixels; i++) {
    double distance = INFINITY;

    if (self->indices[i] < 0)
      continue;
    if (self->n_clusters > 0)
      distance = qd_lab_distance(self->pixels[i], self->clusters[self->indices[i]].centre);
    if (distance > most) {
      most = distance;
      farthest = i;
    }
  }
  if (farthest >= 0)
    self->clusters[self->n_clusters++].centre = self->pixels[farthest];
  return farthest >= 0;
}

static int
compare_by_size(gconstpointer first, gconstpointer second)
{
  return ((const Cluster *)second)->n_pixels - ((const Cluster *)first)->n_pixels;
}

QdPalette
qd_palette_quantise(const guint32 *pixels, int n_pixels, int max_colours, int *indices)
{
  g_autofree QdLab *labs = g_new(QdLab, n_pixels);
  Clustering self = { .pixels = labs, .indices = indices, .n_pixels = n_pixels };
  QdPalette palette = { 0 };

  for (int i = 0; i < n_pixels; i++) {
    labs[i] = qd_lab_from_colour(pixels[i], QD_VISION_NORMAL);
    indices[i] = pixels[i] >> 24 < 0x80 ? -1 : 0;
  }
  while (self.n_clusters < CLAMP(max_colours, 1, QD_MAX_PALETTE) && add_cluster(&self))
    assign_pixels(&self);
  for (int round = 0; round < MAX_ROUNDS; round++) {
    move_centres(&self);
    if (!assign_pixels(&self))
      break;
  }

  qsort(self.clusters, (size_t)self.n_clusters, sizeof(Cluster), compare_by_size);
  while (self.n_clusters > 0 && self.clusters[self.n_clusters - 1].n_pixels == 0)
    self.n_clusters--;
  assign_pixels(&self);
  for (int c = 0; c < self.n_clusters; c++)
    palette.colours[palette.n_colours++] = qd_lab_to_colour(self.clusters[c].centre);
  return palette;
}
