// The game's side of custom hair, markings and the salon. It reports facts and carries out effects; the rules are the library's.
// This is the one file to include for them. It must come after modular_aphelion and before modular_nova: see bodies/tools.dm.
//
// "The module" in these files is the game's own custom_sprites module, which stays in the build. It still draws every
// body. The glue overrides the few procs through which it edits and saves, and calls ..() whenever the library is not running.

/// How long a change in character setup waits for drafts to reach the disk, before it is given up.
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
#include "bodies/preview/figure.dm"
#include "bodies/preview/guides.dm"
#include "bodies/preview/base_pixels.dm"
#include "bodies/preview/marking_sheets.dm"
