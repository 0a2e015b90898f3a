// The game's side of the graffiti server. It reports facts and carries out effects; the rules are the library's.
// Include only this file, after the game's own code: its overrides reach the game's procs through ..().

#ifndef GRAFFITI_DATA_FOLDER
#define GRAFFITI_DATA_FOLDER "data/graffiti"
#endif

#ifndef GRAFFITI_SHAKE_SOUND
#define GRAFFITI_SHAKE_SOUND SFX_CAN_SHAKE
#endif

#ifndef GRAFFITI_SPRAY_SOUND
#define GRAFFITI_SPRAY_SOUND 'sound/effects/spray.ogg'
#endif

/// Over a full-tile window's glass, and under closed shutters.
#define GRAFFITI_WINDOW_LAYER 3.25

/// How often the server hears how each painter stands.
#define GRAFFITI_CHECK_INTERVAL (0.5 SECONDS)

/// Graffiti has given this atom the art element.
#define TRAIT_GRAFFITI_ART "graffiti_art"

/// Every digit of a number. Embedding it in text would keep only six.
#define GRAFFITI_DIGITS(number) num2text(number, 12)

#include "subsystem.dm"
#include "hooks.dm"
#include "facts.dm"
#include "lookup.dm"
#include "effects.dm"
#include "dialogs.dm"
#include "decal.dm"
#include "poster.dm"
#include "spraycan.dm"
#include "work.dm"
#include "windows.dm"
#include "manager.dm"
