/* Taylor and Korf's pruning of duplicate paths. List all short sequences of moves by length, then
 * alphabetically. One is redundant if an earlier one has the same effect and needs no more room, so
 * that it is legal wherever the later one is. The first shortest solution in that order contains no
 * redundant sequence, so a search may skip them all. An Aho–Corasick automaton spots them. */
#include "games/slide/solver/automaton.h"

#include "core/rng.h"

#define MAX_LENGTH 8
#define SIDE (2 * MAX_LENGTH + 1)
#define TABLE_SIZE (1 << 15)

#define REDUNDANT (-1)

/* A sequence that contains nothing redundant, as a node of a trie. */
typedef struct {
  guint64 effect;            /* a hash of where each tile has gone */
  guint32 moves;             /* two bits each, the first lowest */
  int next[QD_N_DIRECTIONS]; /* a node, or REDUNDANT */
  int suffix;                /* the same sequence without its first move */
  int parent;
  int state;                   /* 0 unless it begins a sequence that is redundant only as a whole */
  gint8 room[QD_N_DIRECTIONS]; /* how far the gap has strayed each way */
  guint8 length;
} Sequence;

typedef struct {
  GArray *sequences;
  int *by_effect;
  guint64 keys[SIDE * SIDE];
  guint16 tiles[SIDE * SIDE]; /* each on its own cell, but during try_out() */
} Builder;

static Sequence *
get(const Builder *builder, int index)
{
  return &g_array_index(builder->sequences, Sequence, index);
}

/* Fills in the effect and the room, by playing the moves on an endless board. */
static void
try_out(Builder *builder, Sequence *sequence)
{
  int path[MAX_LENGTH + 1] = { SIDE * SIDE / 2 };
  QdPoint gap = { 0, 0 };

  for (int i = 0; i < sequence->length; i++) {
    gap = qd_point_step(gap, sequence->moves >> 2 * i & 3);
    path[i + 1] = path[0] + gap.y * SIDE + gap.x;

    guint tile = builder->tiles[path[i]] = builder->tiles[path[i + 1]];
    const int strayed[QD_N_DIRECTIONS] = { -gap.y, gap.y, -gap.x, gap.x };

    sequence->effect += (builder->keys[tile] >> 1 ^ builder->keys[tile] << 31) *
                        (builder->keys[path[i]] - builder->keys[path[i + 1]]);
    for (int side = 0; side < QD_N_DIRECTIONS; side++)
      sequence->room[side] = (gint8)MAX(sequence->room[side], strayed[side]);
  }
  for (int i = 0; i <= sequence->length; i++)
    builder->tiles[path[i]] = path[i];
}

static gboolean
replaces(const Sequence *earlier, const Sequence *later)
{
  gboolean fits = earlier->effect == later->effect;

  for (int side = 0; side < QD_N_DIRECTIONS; side++)
    fits = fits && earlier->room[side] <= later->room[side];
  return fits;
}

/* The new node, or REDUNDANT. */
static int
add(Builder *builder, Sequence sequence)
{
  try_out(builder, &sequence);

  guint place = (guint)(sequence.effect >> 32) % TABLE_SIZE;

  for (; builder->by_effect[place]; place = (place + 1) % TABLE_SIZE) {
    if (replaces(get(builder, builder->by_effect[place] - 1), &sequence))
      return REDUNDANT;
  }
  g_array_append_val(builder->sequences, sequence);
  builder->by_effect[place] = (int)builder->sequences->len;
  return (int)builder->sequences->len - 1;
}

static void
extend(Builder *builder, int index, QdMove move)
{
  const Sequence *parent = get(builder, index);
  Sequence child = { .moves = parent->moves | move << 2 * parent->length,
                     .length = parent->length + 1,
                     .parent = index,
                     .suffix = index == 0 ? 0 : get(builder, parent->suffix)->next[move] };
  int next = child.suffix == REDUNDANT ? REDUNDANT : add(builder, child);

  get(builder, index)->next[move] = next;
  if (next == REDUNDANT && child.suffix != REDUNDANT) {
    for (; index > 0; index = get(builder, index)->parent)
      get(builder, index)->state = 1;
  }
}

/* Only the beginnings of redundant sequences need remembering: any other acts like its suffix. */
static QdSlideTransitions *
condense(const Builder *builder)
{
  int n_states = 1;

  for (guint i = 1; i < builder->sequences->len; i++) {
    if (get(builder, i)->state)
      get(builder, i)->state = n_states++;
  }

  QdSlideTransitions *states = g_new0(QdSlideTransitions, n_states);

  for (guint i = 0; i < builder->sequences->len; i++) {
    const Sequence *sequence = get(builder, i);

    for (QdMove move = 0; move < QD_N_DIRECTIONS && (i == 0 || sequence->state); move++) {
      int next = sequence->next[move];

      if (next == REDUNDANT)
        continue;
      while (next > 0 && !get(builder, next)->state)
        next = get(builder, next)->suffix;
      states[sequence->state].next[move] = get(builder, next)->state;
      states[sequence->state].moves |= 1 << move;
    }
  }
  return states;
}

static QdSlideTransitions *
build(void)
{
  g_autoptr(GArray) sequences = g_array_new(FALSE, FALSE, sizeof(Sequence));
  g_autofree int *by_effect = g_new0(int, TABLE_SIZE);
  Builder builder = { sequences, by_effect };
  QdRng rng = qd_rng_seeded(0);

  for (int i = 0; i < SIDE * SIDE; i++) {
    builder.keys[i] = qd_rng_next(&rng);
    builder.tiles[i] = i;
  }
  add(&builder, (Sequence){ 0 });
  for (int i = 0; get(&builder, i)->length < MAX_LENGTH; i++) {
    for (QdMove move = 0; move < QD_N_DIRECTIONS; move++)
      extend(&builder, i, move);
  }
  return condense(&builder);
}

const QdSlideTransitions *
qd_slide_automaton(void)
{
  static QdSlideTransitions *states;

  if (g_once_init_enter(&states))
    g_once_init_leave(&states, build());
  return states;
}
