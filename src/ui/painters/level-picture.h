/* A level's picture at one size, as a paintable that all who show it share. It is drawn or decoded
 * off the main thread when first asked for, and emits “invalidate-contents” when that is done. */
#pragma once

#include <gtk/gtk.h>

/* Suits a thumbnail, as QD_PICTURE_SIZE does a board. */
#define QD_SMALL_PICTURE_SIZE 360

#define QD_TYPE_LEVEL_PICTURE (qd_level_picture_get_type())
G_DECLARE_FINAL_TYPE(QdLevelPicture, qd_level_picture, QD, LEVEL_PICTURE, GObject)

/* Whether @picture, which is as in QdLevel, is held or is a built-in one. */
gboolean qd_level_picture_exists(const char *picture);

/* A new reference; NULL unless @picture exists. */
QdLevelPicture *qd_level_picture_get(const char *picture, int size);

/* Makes @slot hold that, and calls @ready (@watcher) when its texture has been made. */
void qd_level_picture_follow(QdLevelPicture **slot, const char *picture, int size, gpointer watcher,
                             GCallback ready);

/* NULL until it is ready, if it is damaged, and for a NULL @self. */
GdkTexture *qd_level_picture_get_texture(QdLevelPicture *self);
