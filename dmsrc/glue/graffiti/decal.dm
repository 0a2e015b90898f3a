/// All the graffiti on one surface of one tile. Only the server makes these.
/obj/effect/decal/cleanable/crayon/graffiti
	name = "graffiti"
	desc = "Someone has been busy with a spray can."
	mergeable_decal = FALSE
	do_icon_rotate = FALSE
	blocks_emissive = EMISSIVE_BLOCK_NONE
	// Anything but null would tint the whole icon.
	paint_colour = null
	/// "wall", "floor" or "window".
	var/surface
	/// The turf where the server believes this decal is. Null once the server has removed the decal.
	var/turf/painted_turf
	var/glow = 0
	/// Listens for changes to the turf. The decal cannot, as its parent type already handles that signal.
	var/datum/graffiti_watcher/watcher

/obj/effect/decal/cleanable/crayon/graffiti/Initialize(mapload, surface)
	// The parent would read a second argument as a colour.
	. = ..(mapload, null)
	if(!surface || !isturf(loc))
		return INITIALIZE_HINT_QDEL
	// With this flag, an unarmed can stencils the tile instead of recolouring the graffiti.
	flags_1 |= UNPAINTABLE_1
	src.surface = surface
	painted_turf = loc
	desc = initial(desc)
	watcher = new(painted_turf)
	// The turf may have changed since the server last heard of it.
	SSgraffiti_server.changed_turfs |= painted_turf
	if(surface != "window")
		return
	SET_PLANE_IMPLICIT(src, GAME_PLANE)
	layer = GRAFFITI_WINDOW_LAYER
	var/obj/structure/window/pane = graffiti_pane(painted_turf)
	if(pane)
		RegisterSignals(pane, list(COMSIG_QDELETING, COMSIG_MOVABLE_MOVED), PROC_REF(on_pane_gone))
		RegisterSignal(pane, COMSIG_COMPONENT_CLEAN_ACT, PROC_REF(on_pane_washed))

/obj/effect/decal/cleanable/crayon/graffiti/Destroy(force)
	QDEL_NULL(watcher)
	if(painted_turf)
		var/list/spot = graffiti_spot(painted_turf, surface)
		painted_turf = null
		SSgraffiti_server.send(list("type" = "cleaned", "spot" = spot))
	return ..()

/// The server decides when a surface is gone.
/obj/effect/decal/cleanable/crayon/graffiti/NeverShouldHaveComeHere(turf/here_turf)
	return FALSE

/// The server knows paint by its tile, so paint that is carried off is lost.
/obj/effect/decal/cleanable/crayon/graffiti/Moved(atom/old_loc, movement_dir, forced, list/old_locs, momentum_change = TRUE)
	. = ..()
	if(painted_turf && loc != painted_turf)
		qdel(src)

/obj/effect/decal/cleanable/crayon/graffiti/show_graffiti(paint_icon, state, glow)
	if(!paint_icon)
		painted_turf = null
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
	if(painted_turf)
		. += graffiti_examine_lines(SSgraffiti_server.send(list("type" = "graffiti_examined", "spot" = graffiti_spot(painted_turf, surface))))

/// The paint belongs to one window, and goes with it even if another window takes its place at once.
/obj/effect/decal/cleanable/crayon/graffiti/proc/on_pane_gone(datum/source)
	SIGNAL_HANDLER
	qdel(src)

/// Cleaning a window never reaches the decals on its turf, so this passes it on.
/obj/effect/decal/cleanable/crayon/graffiti/proc/on_pane_washed(datum/source, clean_types)
	SIGNAL_HANDLER
	return wash(clean_types)

/// Notes when a painted turf changes.
/datum/graffiti_watcher

/datum/graffiti_watcher/New(turf/watched)
	RegisterSignal(watched, COMSIG_TURF_CHANGE, PROC_REF(on_change))

/datum/graffiti_watcher/proc/on_change(turf/source)
	SIGNAL_HANDLER
	SSgraffiti_server.changed_turfs |= source
