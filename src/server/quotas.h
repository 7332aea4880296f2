/* All that the server will take. docs/server.md lists these. */
#pragma once

#define QD_LIMIT_BODY (256 << 10)
#define QD_LIMIT_MOVES 20000
#define QD_LIMIT_WORK 4000000 /* moves times cells */
#define QD_QUICK_WORK 50000   /* more than this is a slow check */
#define QD_QUICK_SECONDS 0.1  /* and so is a longer replay */
#define QD_LIMIT_REPLAY_SECONDS 5
#define QD_LIMIT_ROUND_SECONDS 20
#define QD_LIMIT_SLOW_CHECKS 4
#define QD_LIMIT_PLAYERS 100000
#define QD_LIMIT_PLAYER_BYTES (16 << 20)
#define QD_LIMIT_OPEN_RUNS 8 /* of one player */
#define QD_LIMIT_CONNECTIONS 256
#define QD_LIMIT_QUEUE 128
#define QD_LIMIT_STALL_SECONDS 15
#define QD_DEFAULT_RATE 20 /* requests a second from one address */
#define QD_BURST_SECONDS 10
#define QD_SIGN_UP_BURST 60 /* a class that shares an address; then one a minute */
