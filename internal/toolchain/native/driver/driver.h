/* What a C or C++ solution's file needs of the driver. The code that we add after a solution
 * uses only these names for types, since the solution may have redefined int. */
typedef int winner_int;
typedef long long winner_long;

/* A winner_function calls the solution on a row, and tells whether the result is a bool. */
typedef winner_long winner_function(winner_int *nums, winner_int length, winner_int *is_bool);
typedef void winner_program(void);

/* These two end the process. */
void winner_answer_rows(const char *name, winner_function *call);
void winner_run_program(winner_program *run);

winner_int winner_variant(void);

/* WINNER_START runs a statement after the solution's globals are made and before its main,
 * so that a leftover main is never reached. */
#ifdef __cplusplus
#define WINNER_START(statement) static winner_int winner_started = (statement, 0);
#else
#define WINNER_START(statement) \
    __attribute__((constructor)) static void winner_start(void) { statement; }
#endif
