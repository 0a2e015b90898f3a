// What graffiti and bodies share: one subsystem, on one round of the library, with its windows and dialogs.
// Each of the two adds to the subsystem by overriding its procs again and calling ..(), so they can come in either order.
//
// The game's unit-test build is close to BYOND's limit on variables, so the glue has no static ones. Caches are on the subsystem.

#define GRAFFITI_CORE

/// Where the folder that holds glue/ and the library was copied to, from the game's root.
#ifndef GRAFFITI_FOLDER
#define GRAFFITI_FOLDER "modular_graffiti"
#endif

#ifndef GRAFFITI_DATA_FOLDER
#define GRAFFITI_DATA_FOLDER "data/graffiti"
#endif

// A game that also calls the library from its own procs has included the header already.
#ifndef APHELION_GRAFFITI_VERSION
#include "../../aphelion_graffiti.dm"
#endif

#ifndef APHELION_GRAFFITI_PROTOCOL
#error The game includes an aphelion_graffiti.dm that is older than this glue. Replace it with the one beside the glue folder.
#endif

// Unless the game has said where the library is, the glue looks in more places than the header does.
#ifdef APHELION_GRAFFITI_LIBRARY_IS_DEFAULT
#undef APHELION_GRAFFITI_LIBRARY
#define APHELION_GRAFFITI_LIBRARY SSgraffiti_server.library_path()
#endif

/// How often the server hears how each painter stands.
#define GRAFFITI_CHECK_INTERVAL (0.5 SECONDS)

/// The percentage of one tick that the library's waiting work may take, as when it shows a whole map's graffiti.
#define GRAFFITI_TICK_SHARE 20

/// Every digit of a number. Embedding it in text would keep only six.
#define GRAFFITI_DIGITS(number) num2text(number, 12)

#include "subsystem.dm"
#include "library.dm"
#include "effects.dm"
#include "log.dm"
#include "windows.dm"
#include "dialogs.dm"
#include "swatches.dm"
#include "pixels.dm"
#include "self_test.dm"
