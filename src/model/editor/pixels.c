#include "model/editor/pixels.h"

#include "core/extent.h"

/* Colours are counted in coarse bins: two bits of each channel, and one bin for the see-through. */
#define CLEAR_BIN 64

typedef struct {
  guint count;
  guint64 sums[4];
} Bin;

QdPixels *
qd_pixels_new(int width, int height)
{
  QdPixels *pixels = g_malloc0(sizeof *pixels + (gsize)width * height * sizeof(guint32));

  pixels->width = width;
  pixels->height = height;
  return pixels;
}

static guint
bin_of(guint32 argb)
{
  return argb >> 31 ? (argb >> 18 & 0x30) | (argb >> 12 & 0x0c) | (argb >> 6 & 0x03) : CLEAR_BIN;
}

static guint32
sample_patch(const QdPixels *picture, QdExtent patch)
{
  Bin bins[CLEAR_BIN + 1] = { 0 };
  const Bin *fullest = bins;
  guint32 mean = 0;

  for (int y = patch.y; y < patch.y + patch.height; y++) {
    for (int x = patch.x; x < patch.x + patch.width; x++) {
      guint32 argb = picture->argb[y * picture->width + x];
      Bin *bin = &bins[bin_of(argb)];

      for (int channel = 0; channel < 4; channel++)
        bin->sums[channel] += argb >> 8 * channel & 0xff;
      if (++bin->count > fullest->count)
        fullest = bin;
    }
  }
  for (int channel = 0; channel < 4; channel++)
    mean |= (guint32)(fullest->sums[channel] / MAX(fullest->count, 1)) << 8 * channel;
  return mean;
}

QdPixels *
qd_pixels_sample(const QdPixels *picture, int width, int height)
{
  QdPixels *sampled = qd_pixels_new(width, height);
  int used_width = CLAMP(picture->height * width / height, 1, picture->width);
  int used_height = CLAMP(picture->width * height / width, 1, picture->height);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      int left = x * used_width / width;
      int top = y * used_height / height;
      QdExtent patch = { left + (picture->width - used_width) / 2,
                         top + (picture->height - used_height) / 2,
                         MAX((x + 1) * used_width / width - left, 1),
                         MAX((y + 1) * used_height / height - top, 1) };

      sampled->argb[y * width + x] = sample_patch(picture, patch);
    }
  }
  return sampled;
}
