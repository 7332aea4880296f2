#include "ui/pages/play/board-aids.h"

#include "model/play/aids.h"
#include "ui/common/bind.h"
#include "ui/common/settings.h"

#define NUDGE_SECONDS 7

#define QD_TYPE_BOARD_AIDS (qd_board_aids_get_type())
G_DECLARE_FINAL_TYPE(QdBoardAids, qd_board_aids, QD, BOARD_AIDS, GObject)

struct _QdBoardAids {
  GObject parent_instance;
  QdBoard *board; /* which owns this */
  QdSession *session;
  guint timer;
};

G_DEFINE_FINAL_TYPE(QdBoardAids, qd_board_aids, G_TYPE_OBJECT)

/* NULL while the board shows something else, or the solver's own marks. */
static QdGame *
get_game(QdBoardAids *self)
{
  return qd_session_is_ready(self->session) &&
                 !qd_solver_get_active(qd_session_get_solver(self->session))
             ? qd_session_get_game(self->session)
             : NULL;
}

static void
mark_presses(QdBoardAids *self)
{
  g_autoptr(GArray) cells = qd_points_new();

  if (get_game(self) && g_settings_get_boolean(qd_settings(), "mark-presses"))
    qd_aids_list_presses(get_game(self), cells);
  qd_board_set_marks(self->board, QD_MARK_PLAYED, cells);
}

static void
stop_timer(QdBoardAids *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
}

static void
nudge(gpointer data)
{
  QdBoardAids *self = data;
  g_autoptr(GArray) cells = qd_points_new();

  self->timer = 0;
  if (get_game(self) && g_settings_get_boolean(qd_settings(), "nudge"))
    qd_aids_nudge(get_game(self), cells);
  if (cells->len > 0)
    qd_board_set_marks(self->board, QD_MARK_HINT, cells);
}

static void
start_timer(QdBoardAids *self)
{
  stop_timer(self);
  self->timer = g_timeout_add_once(1000 * NUDGE_SECONDS, nudge, self);
}

void
qd_board_aids_attach(QdBoard *board, QdSession *session)
{
  QdBoardAids *self = g_object_new(QD_TYPE_BOARD_AIDS, NULL);
  QdSolver *solver = qd_session_get_solver(session);

  self->board = board;
  self->session = g_object_ref(session);
  g_object_set_data_full(G_OBJECT(board), "qd-board-aids", self, g_object_unref);

  qd_follow(session, "game", self, G_CALLBACK(mark_presses));
  qd_follow(solver, "active", self, G_CALLBACK(mark_presses));
  g_object_connect(session, "swapped-object-signal::moved", mark_presses, self,
                   "swapped-object-signal::moved", stop_timer, self,
                   "swapped-object-signal::hinted", stop_timer, self, NULL);
  g_signal_connect_object(qd_settings(), "changed::mark-presses", G_CALLBACK(mark_presses), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(board, "idle", G_CALLBACK(start_timer), self, G_CONNECT_SWAPPED);
}

static void
qd_board_aids_finalize(GObject *object)
{
  stop_timer(QD_BOARD_AIDS(object));
  g_object_unref(QD_BOARD_AIDS(object)->session);
  G_OBJECT_CLASS(qd_board_aids_parent_class)->finalize(object);
}

static void
qd_board_aids_class_init(QdBoardAidsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_board_aids_finalize;
}

static void
qd_board_aids_init(QdBoardAids *self)
{
}
