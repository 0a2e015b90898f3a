// The game's side of custom hair, markings and the salon. The rules are in the server, which runs in the native library. The glue reports facts to
// the server and carries out its effects.
//
// This is the one file to include. It must come after modular_aphelion and before modular_nova: see bodies/tools.dm.
//
// "The module" in these files is the game's own custom_sprites module, which stays in the build and still draws every body. The glue overrides the
// few procs through which the module edits and saves, and calls ..() whenever the server is not running.

/// How long a change in character setup waits for drafts to reach the disk before the change is refused.
#define BODIES_SAVE_WAIT (10 SECONDS)

/// How many entries each cache of icons or masks keeps.
#define BODIES_CACHE_SIZE 256

#ifndef GRAFFITI_CORE
#include "core/_core.dm"
#endif

#include "bodies/subsystem.dm"
#include "bodies/effects.dm"
#include "bodies/facts.dm"
#include "bodies/icons.dm"
#include "bodies/slots.dm"
#include "bodies/base_looks.dm"
#include "bodies/setup.dm"
#include "bodies/tools.dm"
#include "bodies/salon.dm"
#include "bodies/window.dm"
#include "bodies/preview/preview.dm"
#include "bodies/preview/dummy.dm"
#include "bodies/preview/guides.dm"
#include "bodies/preview/base_pixels.dm"
#include "bodies/preview/marking_sheets.dm"
