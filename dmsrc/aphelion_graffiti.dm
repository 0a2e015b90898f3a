// A macro for each export of aphelion-graffiti's native library. Include this before any file that uses it.
//
// Every macro evaluates to a list with one key:
//   reply["ok"]     the result
//   reply["error"]  list("code" = …, "message" = …). The message never quotes a player's text.
//
// A piece is a list in stored or exported form. An art is list("w", "pal", "grid", "glow").
// A hashed art is list("art" = art, "hash" = its md5, "k" = 0 unlit, 1 all glowing, 2 mixed).

/// The release that this header belongs to. aphelion_graffiti_version() should give the same.
#define APHELION_GRAFFITI_VERSION "0.1.0"

/// The protocol that these DM files speak. They work only with a library whose aphelion_graffiti_protocol() is the same.
#define APHELION_GRAFFITI_PROTOCOL 1

/// Where the library is. Define this first to keep it anywhere but beside the .dmb.
#ifndef APHELION_GRAFFITI_LIBRARY
#define APHELION_GRAFFITI_LIBRARY (world.system_type == UNIX ? "./libaphelion_graffiti.so" : "aphelion_graffiti.dll")
#define APHELION_GRAFFITI_LIBRARY_IS_DEFAULT
#endif

// Only text reaches a library, so lists go through json_encode() and numbers through num2text().
#define APHELION_GRAFFITI_EXPORT(name) call_ext(APHELION_GRAFFITI_LIBRARY, name)

/// The library's version, as text.
#define aphelion_graffiti_version(...) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_version")())

/// The number of the protocol that the library speaks.
#define aphelion_graffiti_protocol(...) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_protocol")())

/// A value with each shape of JSON that the library relies on DM to carry.
#define aphelion_graffiti_json_sample(...) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_json_sample")())

/// True if `sample` is still the value that aphelion_graffiti_json_sample() gave. Otherwise the error names the shape that changed.
#define aphelion_graffiti_json_check(sample) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_json_check")(json_encode(sample)))

/// The stored form of the piece in `source`, the text of an exported file.
#define aphelion_graffiti_validate_piece(source) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_validate_piece")(source))

/// The stored form of the piece in the file at `path`, which may be UTF-16. Never let a player choose the path.
#define aphelion_graffiti_read_piece(path) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_read_piece")(path))

/// The text of `piece`'s exported file.
#define aphelion_graffiti_export_piece(piece) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_export_piece")(json_encode(piece)))

/// The hashed art of all of `piece`.
#define aphelion_graffiti_flatten(piece) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_flatten")(json_encode(piece)))

/// The hashed art of a partly sprayed `piece`: the layers below layer `spraying` (1 is the bottom), and the first `columns` of that layer. A `spraying` of 0 gives the whole piece.
#define aphelion_graffiti_reveal(piece, spraying, columns) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_flatten")(json_encode(piece), num2text(spraying), num2text(columns)))

/// The hashed art of `arts`, a list of one or more arts of the same width, bottom first.
#define aphelion_graffiti_merge(arts) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_merge")(json_encode(arts)))

/// A list of two hashed arts: the left and right tiles of `art`, which is 64 wide.
#define aphelion_graffiti_split(art) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_split")(json_encode(art)))

/// `art` as a hashed art, with its text unchanged, if it is valid.
#define aphelion_graffiti_check_art(art) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_check_art")(json_encode(art)))

/// The canonical form of the colour `typed`.
#define aphelion_graffiti_color(typed) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_color")(typed))

/// An art's `pal` as two lists of "#rrggbbaa": "shown", as windows draw it, and "placed", as walls do.
#define aphelion_graffiti_drawn_colors(pal) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_drawn_colors")(pal))

/// `typed` on one line, cut to `limit` characters, trimmed and HTML-escaped.
#define aphelion_graffiti_clean_text(typed, limit) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_clean_text")(typed, num2text(limit)))

/// The list(x, y) points that a stroke's `mask` marks, 0-based from the top left, row by row.
#define aphelion_graffiti_mask_points(mask, width, height) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_mask_points")(mask, num2text(width), num2text(height)))

/// Writes a stored hair or marking `drawing` to `path` as a DMI, with the four-direction states "paint", "glow" and "blocker", then "paint_1" and so on for each appendage. Never let a player choose the path.
#define aphelion_graffiti_drawing_icons(drawing, path) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_drawing_icons")(json_encode(drawing), path))

// The server of graffiti, hair and markings, which glue/ drives. Handle, poll and shutdown give the error "not_running" when there is no server.

/// Starts a new server from list("data" = folder, "map" = list("name", "custom", "levels"), "bodies" = list("saves", "catalogue")). Leave out "map" for no graffiti, or "bodies" for no hair and markings. Gives list("round", "effects"). The effects are the logs of an earlier round that was left running.
#define aphelion_graffiti_init(config) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_init")(json_encode(config)))

/// Gives list("effects") for `event`, which holds "type", "round" and "time" beside its own fields.
#define aphelion_graffiti_handle(event) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_handle")(json_encode(event)))

/// Does a little of the work due at `now`, deciseconds as text. Gives list("effects", "next" = deciseconds until there is more, or null).
#define aphelion_graffiti_poll(now) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_poll")(now))

/// Finishes every write and stops the server's threads. Gives list("effects"), which log and publish saved drafts.
#define aphelion_graffiti_shutdown(...) json_decode(APHELION_GRAFFITI_EXPORT("graffiti_shutdown")())
