/* What loader.c needs of the system, on Windows. Every path is UTF-8 until it is used. */
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <tlhelp32.h>

enum { LONGEST_PATH = 4096 };

/* `path` as UTF-16, in a buffer that the next call overwrites. */
static const wchar_t *wide(const char *path) {
  static wchar_t text[LONGEST_PATH];
  MultiByteToWideChar(CP_UTF8, 0, path, -1, text, LONGEST_PATH);
  return text;
}

static void prepare(char **argv) {
  /* In text mode, the C runtime would change line ends. */
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  /* The C runtime's argv has lost the non-ASCII letters of the library's path. */
  static char path[LONGEST_PATH];
  int count;
  wchar_t **arguments = CommandLineToArgvW(GetCommandLineW(), &count);
  WideCharToMultiByte(CP_UTF8, 0, arguments[1], -1, path, LONGEST_PATH, NULL, NULL);
  argv[1] = path;
  /* A crash must end the process, not wait on a dialog. */
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

static void *checked(void *result) {
  if (result) return result;
  fprintf(stderr, "Windows error %lu\n", GetLastError());
  exit(1);
}

static void *open_library(const char *path) { return checked(LoadLibraryW(wide(path))); }

static void *find_export(void *library, const char *name) {
  return checked(GetProcAddress(library, name));
}

/* Returns whether closing the library unloaded it. */
static int close_library(void *library, const char *path) {
  (void)path;
  FreeLibrary(library);
  wchar_t name[LONGEST_PATH];
  return !GetModuleFileNameW(library, name, LONGEST_PATH);
}

/* Like most programs, the C runtime lets nothing rename, replace or delete a file it has open. */
static FILE *open_file(const char *path) { return _wfopen(wide(path), L"rb"); }

static int count_threads(void) {
  HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0);
  THREADENTRY32 thread = {.dwSize = sizeof thread};
  int count = 0;
  for (BOOL more = Thread32First(all, &thread); more; more = Thread32Next(all, &thread)) {
    count += thread.th32OwnerProcessID == GetCurrentProcessId();
  }
  CloseHandle(all);
  return count;
}

static double nanoseconds(void) {
  LARGE_INTEGER now, each_second;
  QueryPerformanceCounter(&now);
  QueryPerformanceFrequency(&each_second);
  return now.QuadPart * 1e9 / each_second.QuadPart;
}
