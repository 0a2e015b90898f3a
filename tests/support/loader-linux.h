/* What loader.c needs of the system, on Linux. */
#include <dirent.h>
#include <dlfcn.h>
#include <time.h>

static void prepare(char **argv) { (void)argv; }

static void *checked(void *result) {
  if (result) return result;
  fprintf(stderr, "%s\n", dlerror());
  exit(1);
}

static void *open_library(const char *path) { return checked(dlopen(path, RTLD_NOW)); }

static void *find_export(void *library, const char *name) { return checked(dlsym(library, name)); }

/* Returns whether closing the library unloaded it. */
static int close_library(void *library, const char *path) {
  dlclose(library);
  void *pinned = dlopen(path, RTLD_NOW | RTLD_NOLOAD);
  if (pinned) dlclose(pinned);
  return !pinned;
}

static FILE *open_file(const char *path) { return fopen(path, "rb"); }

static int count_threads(void) {
  DIR *tasks = opendir("/proc/self/task");
  int count = 0;
  for (struct dirent *task; (task = readdir(tasks));) count += task->d_name[0] != '.';
  closedir(tasks);
  return count;
}

static double nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e9 + now.tv_nsec;
}
