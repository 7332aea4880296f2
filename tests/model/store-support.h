/* A store in a folder of its own, and what its tests do with one. */
#pragma once

#include "model/store.h"
#include "play-support.h"

/* A press at 1,1 wins it. */
#define ONE_MOVE_BOARD "0 1 0 / 1 1 1 / 0 1 0"

/* Permissions do not bind root, so root tries them as this user. */
#define NOBODY 65534

typedef struct {
  char *folder;
  QdStore *store;
  QdLibrary *library;
  QdProgress *progress;
  QdRecords *records;
  GPtrArray *notices;
} Home;

/* An open store in an empty folder. */
Home home_new(void);
void home_remove(Home *home);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Home, home_remove)

typedef void (*HomeTest)(Home *home);

/* Runs @test in a new home. */
void add_home_test(const char *path, HomeTest test);

/* Opens a store in home->folder, as a launch would, and waits until all of it is read. */
void home_open(Home *home);
void home_close(Home *home);
void home_reopen(Home *home);
void home_flush(Home *home);

/* Files are named from home->folder. */
char *home_path(const Home *home, const char *name);
char *home_read(const Home *home, const char *name); /* NULL if it is missing */
void home_write(const Home *home, const char *name, const char *text);
void home_assert_file(const Home *home, const char *name, const char *expected);
void home_set_mode(const Home *home, const char *name, int mode);
guint home_count_files(const Home *home, const char *folder);

/* The name, with @folder, of the only file there. */
char *home_only_file(const Home *home, const char *folder);

guint home_n_packs(const Home *home);
QdPack *home_pack_titled(const Home *home, const char *title); /* or NULL */

/* A new pack of Lights levels, each as test_level() reads it. Ends with NULL. */
QdPack *home_add_pack(Home *home, const char *title, ...) G_GNUC_NULL_TERMINATED;

/* A game of @level after @moves. */
QdSave *make_save(const QdLevel *level, const char *moves);
QdSave *make_lights_save(const char *board, const char *moves);

/* Files the game in @save under @pack, and returns whether it is a new best. */
gboolean home_add_win(Home *home, QdPack *pack, const QdSave *save);

/* Copies in the files of a folder in tests/fixtures. */
void home_copy_fixture(Home *home, const char *name);

void remove_tree(const char *path);

#define WAIT_UNTIL(condition) \
  while (!(condition)) \
  g_main_context_iteration(NULL, TRUE)

#define assert_notice(home, index, part) \
  g_assert_nonnull( \
      strstr((home)->notices->len > (index) ? (home)->notices->pdata[index] : "", part))
