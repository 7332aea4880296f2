/* Scores that wait to be sent: ordinary saved games in an account's folder. Both functions block.
 */
#pragma once

#include "formats/save.h"
#include "model/online/account.h"

/* What came of sending. */
typedef struct {
  gint64 ticket; /* of the last score that was dealt with, or 0 */
  int rank;      /* 0 if it was refused */
  int total;
  char *refusal;
  GError *error; /* why the others still wait; NULL if none does */
} QdDelivery;

/* Scores are sent in the order of their tickets. */
gboolean qd_outbox_add(const QdAccount *account, gint64 ticket, const QdSave *save, GError **error);

/* A score leaves the outbox once the server has accepted it, or has said that it never will. */
QdDelivery *qd_outbox_deliver(const QdAccount *account, GCancellable *cancellable);

void qd_delivery_free(QdDelivery *delivery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdDelivery, qd_delivery_free)
