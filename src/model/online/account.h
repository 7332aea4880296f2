/* A player's standing with one server. Its token, and the scores that wait for it, are in a folder
 * of its own, so that trying another server loses nothing. It is immutable, and its functions that
 * take an error block. */
#pragma once

#include "model/online/wire.h"

typedef struct {
  char *address;
  char *folder;
} QdAccount;

QdAccount *qd_account_new(const char *data_folder, const char *address);
QdAccount *qd_account_ref(const QdAccount *account);
void qd_account_unref(QdAccount *account);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdAccount, qd_account_unref)

/* As qd_wire_call(), with the token if there is one. */
QdJsonDoc *qd_account_call(const QdAccount *account, const char *method, const char *path,
                           const char *body, GCancellable *cancellable, GError **error);

/* Signs up, or takes a new name if the server knows this player already. */
gboolean qd_account_join(const QdAccount *account, const char *name, const char *invitation,
                         GCancellable *cancellable, GError **error);

/* Has the server delete all that is this player's, and then removes the folder. */
gboolean qd_account_delete(const QdAccount *account, GCancellable *cancellable, GError **error);
