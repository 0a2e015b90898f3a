/*
 * Loads the library and calls it as BYOND does: a 32-bit process, dlopen, a lookup by name, text
 * in and text out.
 *
 *   host LIBRARY          prints each call's reply on a line
 *   host LIBRARY timed    the same, after the nanoseconds that the call took and a space
 *   host LIBRARY ROUNDS   makes all the calls ROUNDS times, printing each round's nanoseconds
 *
 * Standard input is NUL-terminated fields. A call is its export's name, its argument count, then
 * each argument as "t" and its bytes, or "n" for a null pointer. The name "reload" closes
 * the library and opens it again, as a world reboot does, and replies with whether it was unloaded.
 */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

_Static_assert(sizeof(void *) == 4, "BYOND is a 32-bit program");

typedef const char *(*Export)(int argc, const char **argv);
typedef struct {
  char *name;
  Export export;
  int argc;
  const char *argv[8];
  char *fields[8];
} Call;

static void *checked(void *result) {
  if (result) return result;
  fprintf(stderr, "%s\n", dlerror());
  exit(1);
}

static char *field(void) {
  char *text = NULL;
  size_t room = 0;
  return getdelim(&text, &room, '\0', stdin) < 0 ? NULL : text;
}

static int read_call(Call *call) {
  if (!(call->name = field())) return 0;
  char *count = field();
  call->argc = atoi(count);
  free(count);
  for (int at = 0; at < call->argc; at++) {
    char *text = call->fields[at] = field();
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

static double nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e9 + now.tv_nsec;
}

static void reply_to_each(const char *path, int timed) {
  void *library = checked(dlopen(path, RTLD_NOW));
  for (Call call; read_call(&call); free_call(&call)) {
    if (strcmp(call.name, "reload") == 0) {
      dlclose(library);
      void *pinned = dlopen(path, RTLD_NOW | RTLD_NOLOAD);
      if (pinned) dlclose(pinned);
      printf("%s{\"ok\":{\"unloaded\":%d}}\n", timed ? "0 " : "", !pinned);
      fflush(stdout);
      library = checked(dlopen(path, RTLD_NOW));
      continue;
    }
    call.export = (Export)checked(dlsym(library, call.name));
    double start = nanoseconds();
    const char *reply = invoke(&call);
    if (timed) printf("%.0f ", nanoseconds() - start);
    puts(reply);
    fflush(stdout);
  }
}

static void time_rounds(const char *path, int rounds) {
  static Call calls[4096];
  void *library = checked(dlopen(path, RTLD_NOW));
  int count = 0;
  for (; count < 4096 && read_call(&calls[count]); count++) {
    calls[count].export = (Export)checked(dlsym(library, calls[count].name));
  }
  while (rounds--) {
    double start = nanoseconds();
    for (int at = 0; at < count; at++) invoke(&calls[at]);
    printf("%.0f\n", nanoseconds() - start);
  }
}

int main(int argc, char **argv) {
  if (argc == 2) reply_to_each(argv[1], 0);
  else if (argc == 3 && strcmp(argv[2], "timed") == 0) reply_to_each(argv[1], 1);
  else if (argc == 3) time_rounds(argv[1], atoi(argv[2]));
  else return 2;
  return 0;
}
