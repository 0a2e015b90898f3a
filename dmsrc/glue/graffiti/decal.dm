/// All the graffiti on one surface of one tile. Only the server makes these.
/obj/effect/decal/cleanable/crayon/graffiti
	name = "graffiti"
	desc = "Someone has been busy with a spray can."
	mergeable_decal = FALSE
	do_icon_rotate = FALSE
	blocks_emissive = EMISSIVE_BLOCK_NONE
	/// "wall", "floor" or "window".
	var/surface
	/// The turf that the server has it on. Null once the server has removed it.
	var/turf/home
	var/glow = 0
	/// Listens to `home` for it, as its parent type already takes a signal that this needs.
	var/datum/graffiti_watcher/watcher

/obj/effect/decal/cleanable/crayon/graffiti/Initialize(mapload, surface)
	// The parent would read a second argument as a colour.
	. = ..(mapload, null)
	if(!surface || !isturf(loc))
		return INITIALIZE_HINT_QDEL
	src.surface = surface
	home = loc
	desc = initial(desc)
	watcher = new(home)
	// The turf may have changed since the server last heard of it.
	SSgraffiti_server.changed_turfs |= home
	if(surface == "window")
		SET_PLANE_IMPLICIT(src, GAME_PLANE)
		layer = GRAFFITI_WINDOW_LAYER

/obj/effect/decal/cleanable/crayon/graffiti/Destroy()
	QDEL_NULL(watcher)
	if(home)
		var/list/spot = graffiti_spot(home, surface)
		home = null
		SSgraffiti_server.send(list("type" = "cleaned", "spot" = spot))
	return ..()

/// The server decides when a surface is gone.
/obj/effect/decal/cleanable/crayon/graffiti/NeverShouldHaveComeHere(turf/here_turf)
	return FALSE

/// The server knows paint by its tile, so paint that is carried off is lost.
/obj/effect/decal/cleanable/crayon/graffiti/Moved(atom/old_loc, movement_dir, forced, list/old_locs, momentum_change = TRUE)
	. = ..()
	if(home && loc != home)
		qdel(src)

/obj/effect/decal/cleanable/crayon/graffiti/show_graffiti(paint_icon, state, glow)
	if(!paint_icon)
		home = null
		qdel(src)
		return
	icon = paint_icon
	icon_state = state
	src.glow = glow
	update_appearance(UPDATE_OVERLAYS)

/obj/effect/decal/cleanable/crayon/graffiti/update_overlays()
	. = ..()
	. += graffiti_glow_overlays(src, icon, icon_state, glow)

/obj/effect/decal/cleanable/crayon/graffiti/examine(mob/user)
	. = ..()
	if(home)
		. += graffiti_examine_lines(SSgraffiti_server.send(list("type" = "graffiti_examined", "spot" = graffiti_spot(home, surface))))

/// Soap and sprays reach a full-tile window instead of what is on its turf.
/obj/structure/window/wash(clean_types)
	. = ..()
	if(!fulltile || !isturf(loc))
		return
	var/obj/effect/decal/decal = graffiti_find_decal(graffiti_spot(loc, "window"))
	if(decal)
		. |= decal.wash(clean_types)

/// Notes when a painted turf changes or loses its full-tile window.
/datum/graffiti_watcher

/datum/graffiti_watcher/New(turf/watched)
	RegisterSignal(watched, COMSIG_TURF_CHANGE, PROC_REF(on_change))
	RegisterSignal(watched, COMSIG_ATOM_EXITED, PROC_REF(on_exited))

/datum/graffiti_watcher/proc/on_change(turf/source)
	SIGNAL_HANDLER
	SSgraffiti_server.changed_turfs |= source

/// A deleted window leaves its turf too.
/datum/graffiti_watcher/proc/on_exited(turf/source, obj/structure/window/gone)
	SIGNAL_HANDLER
	if(istype(gone) && gone.fulltile)
		SSgraffiti_server.changed_turfs |= source
