// What graffiti and bodies share: one subsystem that drives the server, and its windows and dialogs. Each half extends the subsystem by overriding
// its procs and calling ..(), so the halves can be included in either order.
//
// The game's unit-test build is close to BYOND's limit on variables, so the glue has no static ones. Caches are on the subsystem.

#define GRAFFITI_CORE

/// The folder that holds glue/ and the native library, from the game's root.
#ifndef GRAFFITI_FOLDER
#define GRAFFITI_FOLDER "modular_graffiti"
#endif

#ifndef GRAFFITI_DATA_FOLDER
#define GRAFFITI_DATA_FOLDER "data/graffiti"
#endif

// A game that also calls the native library from its own procs has included the header already.
#ifndef APHELION_GRAFFITI_VERSION
#include "../../aphelion_graffiti.dm"
#endif

#ifndef APHELION_GRAFFITI_PROTOCOL
#error The game includes an aphelion_graffiti.dm that is older than this glue. Replace it with the one beside the glue folder.
#endif

// Unless the game has said where the native library is, the glue looks in more places than the header does.
#ifdef APHELION_GRAFFITI_LIBRARY_IS_DEFAULT
#undef APHELION_GRAFFITI_LIBRARY
#define APHELION_GRAFFITI_LIBRARY SSgraffiti_server.library_path()
#endif

/// How often the glue reports what the game has no signal for, such as whether a painter is still in reach.
#define GRAFFITI_CHECK_INTERVAL (0.5 SECONDS)

/// The percentage of one tick that the server's queued work may take, as when it shows a whole map's graffiti.
#define GRAFFITI_TICK_SHARE 20

/// A number as text, with every digit. Embedding the number in a string would keep only six.
#define GRAFFITI_DIGITS(number) num2text(number, 12)

#include "subsystem.dm"
#include "native_library.dm"
#include "effects.dm"
#include "log.dm"
#include "windows.dm"
#include "dialogs.dm"
#include "swatches.dm"
#include "pixels.dm"
#include "self_test.dm"
