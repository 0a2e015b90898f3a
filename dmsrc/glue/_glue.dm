// The game's side of graffiti. The rules are in the server, which runs in the native library. The glue reports facts to the server and carries out
// its effects. This is the one file to include for graffiti.

#ifndef GRAFFITI_SHAKE_SOUND
#define GRAFFITI_SHAKE_SOUND 'modular_aphelion/modules/graffiti/sound/paintcan_shake.ogg'
#endif

#ifndef GRAFFITI_SPRAY_SOUND
#define GRAFFITI_SPRAY_SOUND 'sound/effects/spray.ogg'
#endif

/// Between a full-tile window's layer and a shutter's.
#define GRAFFITI_WINDOW_LAYER (ABOVE_OBJ_LAYER + 0.05)

/// The most changed turfs to report in one tick. A whole map's would be too long an argument for the native library.
#define GRAFFITI_TURFS_A_TICK 200

/// Marks an atom that has the art element because of graffiti.
#define TRAIT_GRAFFITI_ART "graffiti_art"

#ifndef GRAFFITI_CORE
#include "core/_core.dm"
#endif

#include "graffiti/subsystem.dm"
#include "graffiti/hooks.dm"
#include "graffiti/facts.dm"
#include "graffiti/lookup.dm"
#include "graffiti/effects.dm"
#include "graffiti/decal.dm"
#include "graffiti/poster.dm"
#include "graffiti/spraycan.dm"
#include "graffiti/activity.dm"
#include "graffiti/editor.dm"
#include "graffiti/manager.dm"
