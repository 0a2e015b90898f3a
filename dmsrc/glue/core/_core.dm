// What graffiti and bodies share: one subsystem, on one round of the library, with its windows and dialogs.
// Each of the two adds to the subsystem by overriding its procs again and calling ..(), so they can come in either order.

#define GRAFFITI_CORE

#ifndef GRAFFITI_DATA_FOLDER
#define GRAFFITI_DATA_FOLDER "data/graffiti"
#endif

/// How often the server hears how each painter stands.
#define GRAFFITI_CHECK_INTERVAL (0.5 SECONDS)

/// Every digit of a number. Embedding it in text would keep only six.
#define GRAFFITI_DIGITS(number) num2text(number, 12)

#include "subsystem.dm"
#include "effects.dm"
#include "windows.dm"
#include "dialogs.dm"
#include "pixels.dm"
