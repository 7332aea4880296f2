#include "model/online/account.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/storage/durable-file.h"

#define FORMAT "quadrille-account"
#define VERSION 1
#define FOLDER_NAME_LENGTH 16
#define MAX_TOKEN_LENGTH 256
#define UNAUTHORISED 401
#define FORBIDDEN 403
#define CONFLICT 409

QdAccount *
qd_account_new(const char *data_folder, const char *address)
{
  QdAccount *account = g_atomic_rc_box_new(QdAccount);
  g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, address, -1);

  name[FOLDER_NAME_LENGTH] = '\0';
  *account = (QdAccount){ g_strdup(address), g_build_filename(data_folder, "online", name, NULL) };
  return account;
}

QdAccount *
qd_account_ref(const QdAccount *account)
{
  return g_atomic_rc_box_acquire((gpointer)account);
}

static void
clear_account(gpointer data)
{
  g_free(((QdAccount *)data)->address);
  g_free(((QdAccount *)data)->folder);
}

void
qd_account_unref(QdAccount *account)
{
  g_atomic_rc_box_release_full(account, clear_account);
}

static char *
token_path(const QdAccount *account)
{
  return g_build_filename(account->folder, "account.json", NULL);
}

/* It goes into a header, so it may hold nothing that could end one. */
static gboolean
read_token(const QdJson *object, char **token, GError **error)
{
  if (!qd_json_get_string(object, "token", token, error))
    return FALSE;

  gsize length = *token ? strspn(*token, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-._~+/=") : 0;

  return (length > 0 && length <= MAX_TOKEN_LENGTH && !(*token)[length]) ||
         qd_syntax_error(error, _("The token is missing or unknown"));
}

/* With no file, it succeeds and leaves *@token alone. */
static gboolean
load_token(const QdAccount *account, char **token, GError **error)
{
  g_autofree char *path = token_path(account);
  g_autoptr(GFile) file = g_file_new_for_path(path);

  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autoptr(GBytes) text = qd_read_file(file, NULL, error);
  g_autoptr(QdJsonDoc) doc =
      text ? qd_json_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), error) : NULL;

  if (doc && qd_json_check_header(qd_json_root(doc), FORMAT, VERSION, error) &&
      read_token(qd_json_root(doc), token, error))
    return TRUE;

  g_autofree char *name = g_filename_display_name(path);

  g_prefix_error(error, "%s: ", name);
  return FALSE;
}

static gboolean
save_token(const QdAccount *account, const char *token, GError **error)
{
  g_autofree char *path = token_path(account);
  QdJsonWriter *writer = qd_json_writer_new_document(FORMAT, VERSION);

  qd_json_write_string(writer, "server", account->address);
  qd_json_write_string(writer, "token", token);

  g_autofree char *text = qd_json_writer_finish(writer);

  return qd_durable_write(path, text, strlen(text), QD_WRITE_DEFAULT, error);
}

/* The server speaks its owner's language, and the commonest refusals deserve the player's. */
static void
reword(GError **error, int status, const char *message)
{
  if (error && g_error_matches(*error, QD_SERVER_ERROR, status)) {
    g_clear_error(error);
    g_set_error_literal(error, QD_SERVER_ERROR, status, message);
  }
}

QdJsonDoc *
qd_account_call(const QdAccount *account, const char *method, const char *path, const char *body,
                GCancellable *cancellable, GError **error)
{
  g_autofree char *token = NULL;
  QdJsonDoc *answer = load_token(account, &token, error)
                          ? qd_wire_call(&(QdCall){ account->address, token, method, path, body },
                                         cancellable, error)
                          : NULL;

  reword(error, UNAUTHORISED, _("The server no longer knows you; join it again in Preferences"));
  return answer;
}

static char *
write_player(const char *name, const char *invitation)
{
  QdJsonWriter *writer = qd_json_writer_new_compact();

  qd_json_begin_object(writer, NULL, QD_JSON_INLINE);
  qd_json_write_string(writer, "name", name);
  qd_json_write_string(writer, "invitation", invitation && *invitation ? invitation : NULL);
  return qd_json_writer_finish(writer);
}

static gboolean
sign_up(const QdAccount *account, const char *body, GCancellable *cancellable, GError **error)
{
  g_autofree char *token = NULL;

  /* A token that could not be kept would leave the name taken. */
  if (!qd_durable_make_folder(account->folder, error))
    return FALSE;

  g_autoptr(QdJsonDoc) answer = qd_wire_call(
      &(QdCall){ account->address, NULL, "POST", "/v1/players", body }, cancellable, error);

  if (!answer) {
    g_rmdir(account->folder);
    return FALSE;
  }
  return read_token(qd_json_root(answer), &token, error) ? save_token(account, token, error)
                                                         : qd_wire_set_nonsense(error);
}

gboolean
qd_account_join(const QdAccount *account, const char *name, const char *invitation,
                GCancellable *cancellable, GError **error)
{
  g_autofree char *body = write_player(name, invitation), *path = token_path(account);
  g_autoptr(QdJsonDoc) renamed = NULL;
  GError *cause = NULL;

  if (g_file_test(path, G_FILE_TEST_EXISTS))
    renamed = qd_account_call(account, "PATCH", "/v1/players/me", body, cancellable, &cause);
  if (g_error_matches(cause, QD_SERVER_ERROR, UNAUTHORISED))
    g_clear_error(&cause);
  if (renamed || (!cause && sign_up(account, body, cancellable, &cause)))
    return TRUE;
  reword(&cause, FORBIDDEN, _("This server needs the right invitation code"));
  reword(&cause, CONFLICT, _("Another player has that name"));
  g_propagate_error(error, cause);
  return FALSE;
}

gboolean
qd_account_delete(const QdAccount *account, GCancellable *cancellable, GError **error)
{
  g_autoptr(GError) cause = NULL;
  g_autoptr(QdJsonDoc) answer =
      qd_account_call(account, "DELETE", "/v1/players/me", NULL, cancellable, &cause);

  if (!answer && !g_error_matches(cause, QD_SERVER_ERROR, UNAUTHORISED)) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
  }

  g_autoptr(GDir) folder = g_dir_open(account->folder, 0, NULL);

  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *path = g_build_filename(account->folder, name, NULL);

    if (!qd_durable_remove(path, error))
      return FALSE;
  }
  g_rmdir(account->folder);
  return TRUE;
}
