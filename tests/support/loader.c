/*
 * Loads the native library and calls it as BYOND does: a 32-bit process, a lookup by name, text
 * in and text out. The loader builds for Linux and for Windows.
 *
 *   loader LIBRARY          prints each call's reply on a line
 *   loader LIBRARY timed    the same, after the nanoseconds that the call took and a space
 *   loader LIBRARY ROUNDS   makes all the calls ROUNDS times, printing each round's nanoseconds
 *
 * Standard input is NUL-terminated fields. A call is its export's name, its argument count, then
 * each argument as "t" and its bytes, or "n" for a null pointer. Three names are the loader's own:
 *
 *   reload      closes the library and opens it again, as a world reboot does, and replies with
 *               whether it was unloaded
 *   threads     replies with how many threads the process has
 *   hold PATH   opens a file for reading until the process ends, as a backup program might
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include "loader-windows.h"
#else
#include "loader-linux.h"
#endif

_Static_assert(sizeof(void *) == 4, "BYOND is a 32-bit program");

typedef const char *(*Export)(int argc, const char **argv);
typedef struct {
  char *name;
  Export export;
  int argc;
  const char *argv[8];
  char *fields[8];
} Call;

/* The next field of standard input, which the caller frees, or null at the end. */
static char *read_field(void) {
  size_t length = 0, room = 64;
  char *text = malloc(room);
  for (int byte; (byte = getchar()) != EOF;) {
    if (length == room) text = realloc(text, room *= 2);
    if (!(text[length++] = byte)) return text;
  }
  free(text);
  return NULL;
}

static int read_call(Call *call) {
  if (!(call->name = read_field())) return 0;
  char *count = read_field();
  call->argc = atoi(count);
  free(count);
  for (int at = 0; at < call->argc; at++) {
    char *text = call->fields[at] = read_field();
    call->argv[at] = text[0] == 't' ? text + 1 : NULL;
  }
  return 1;
}

static void free_call(Call *call) {
  free(call->name);
  for (int at = 0; at < call->argc; at++) free(call->fields[at]);
}

static const char *invoke(Call *call) {
  return call->export(call->argc, call->argc > 0 ? call->argv : NULL);
}

/* The reply to one of the loader's own calls, or null if `call` names an export. */
static const char *own_reply(Call *call, void **library, const char *path) {
  static char reply[64];
  if (strcmp(call->name, "reload") == 0) {
    sprintf(reply, "{\"ok\":{\"unloaded\":%d}}", close_library(*library, path));
    *library = open_library(path);
  } else if (strcmp(call->name, "threads") == 0) {
    sprintf(reply, "{\"ok\":{\"threads\":%d}}", count_threads());
  } else if (strcmp(call->name, "hold") == 0) {
    sprintf(reply, "{\"ok\":{\"held\":%d}}", open_file(call->argv[0]) != NULL);
  } else {
    return NULL;
  }
  return reply;
}

static void reply_to_each(const char *path, int timed) {
  void *library = open_library(path);
  for (Call call; read_call(&call); free_call(&call)) {
    const char *reply = own_reply(&call, &library, path);
    double took = 0;
    if (!reply) {
      call.export = (Export)find_export(library, call.name);
      double start = nanoseconds();
      reply = invoke(&call);
      took = nanoseconds() - start;
    }
    if (timed) printf("%.0f ", took);
    puts(reply);
    fflush(stdout);
  }
}

static void time_rounds(const char *path, int rounds) {
  static Call calls[4096];
  void *library = open_library(path);
  int count = 0;
  for (; count < 4096 && read_call(&calls[count]); count++) {
    calls[count].export = (Export)find_export(library, calls[count].name);
  }
  while (rounds--) {
    double start = nanoseconds();
    for (int at = 0; at < count; at++) invoke(&calls[at]);
    printf("%.0f\n", nanoseconds() - start);
  }
}

int main(int argc, char **argv) {
  if (argc < 2) return 2;
  prepare(argv);
  if (argc == 2) reply_to_each(argv[1], 0);
  else if (argc == 3 && strcmp(argv[2], "timed") == 0) reply_to_each(argv[1], 1);
  else if (argc == 3) time_rounds(argv[1], atoi(argv[2]));
  else return 2;
  return 0;
}
