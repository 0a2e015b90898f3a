// The game's side of custom hair, markings and the salon. It reports facts and carries out effects; the rules are the library's.
// For these, include only this file, after the game's own code: its overrides reach the game's procs through ..().

#ifndef BODIES_SAVES_FOLDER
#define BODIES_SAVES_FOLDER "data/player_saves"
#endif

#ifndef BODIES_SNIP_SOUND
#define BODIES_SNIP_SOUND 'modular_nova/modules/salon/sound/haircut.ogg'
#endif

#ifndef BODIES_NEEDLE_SOUND
#define BODIES_NEEDLE_SOUND 'modular_nova/modules/salon/sound/tattoo1.ogg'
#endif

#ifndef BODIES_AMBIENCE_SOUND
#define BODIES_AMBIENCE_SOUND 'modular_nova/modules/salon/sound/tattoo_ambience.ogg'
#endif

/// How long BODIES_AMBIENCE_SOUND plays before it is started again.
#ifndef BODIES_AMBIENCE_LENGTH
#define BODIES_AMBIENCE_LENGTH (2 SECONDS)
#endif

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
#include "bodies/setup.dm"
#include "bodies/deletions.dm"
#include "bodies/sitting.dm"
#include "bodies/window.dm"
#include "bodies/salon.dm"
