// Turfs, areas, mobs and objects.

// code/game/atom/, atoms_movable.dm [use]
/atom
	var/flags_1 = NONE
/atom/proc/Initialize(mapload, ...)
	SHOULD_NOT_SLEEP(TRUE)
	SHOULD_CALL_PARENT(TRUE)
/atom/proc/examine(mob/user)
/atom/proc/update_appearance(updates)
	SHOULD_NOT_SLEEP(TRUE)
	SHOULD_CALL_PARENT(TRUE)
/atom/proc/update_overlays()
	SHOULD_CALL_PARENT(TRUE)
/atom/proc/wash(clean_types)
	SHOULD_CALL_PARENT(TRUE)
/atom/proc/Adjacent(atom/neighbor, atom/target, atom/movable/mover)
/atom/proc/balloon_alert(mob/viewer, text)
	SHOULD_NOT_SLEEP(TRUE)
/atom/proc/add_hiddenprint(mob/suspect)
/atom/movable
	var/anchored = FALSE
	var/blocks_emissive = EMISSIVE_BLOCK_NONE
/atom/movable/proc/Moved(atom/old_loc, movement_dir, forced = FALSE, list/old_locs, momentum_change = TRUE)
	SHOULD_CALL_PARENT(TRUE)
/atom/movable/proc/admin_teleport(atom/new_location)
/turf/closed/wall
/turf/open/floor
/area/station/holodeck

// code/modules/mob/, code/datums/mind/ [use]
/mob
	var/real_name
	var/stat = STABLE
	var/incapacitated
	var/cached_multiplicative_actions_slowdown
	var/datum/mind/mind
/mob/proc/is_holding(obj/item/item)
/mob/proc/is_holding_item_of_type(typepath)
/mob/living/carbon/human/dummy
/datum/mind
	var/original_character_slot_index
/obj/item/bodypart
/obj/item/organ

// code/game/objects/effects/decals/{decal,cleanable,crayon}.dm [upstream]
/obj/effect/decal
	plane = FLOOR_PLANE
/obj/effect/decal/proc/NeverShouldHaveComeHere(turf/here_turf)
/obj/effect/decal/cleanable
	var/mergeable_decal = TRUE
/obj/effect/decal/cleanable/crayon
	var/do_icon_rotate = TRUE
	var/paint_colour = "#FFFFFF"
/obj/effect/decal/cleanable/crayon/Initialize(mapload, main, type, e_name, graf_rot, alt_icon = null, desc_override = null, color_strength)
	return ..()

// code/game/objects/items/crayons.dm [upstream]. `charges` is -1 for a can that never runs out.
/obj/item/toy/crayon
	var/charges
	var/charges_left
	var/is_capped = FALSE
/obj/item/toy/crayon/proc/use_charges(mob/user, amount = 1, requires_full = TRUE, override_infinity = FALSE)
/obj/item/toy/crayon/proc/check_empty(mob/user, amount = 1, requires_full = TRUE, override_infinity = FALSE)
/obj/item/toy/crayon/proc/use_on(atom/target, mob/user, list/modifiers)
	STAND_IN_SLEEPS
/obj/item/toy/crayon/ui_interact(mob/user, datum/tgui/ui)
	STAND_IN_SLEEPS
/obj/item/toy/crayon/spraycan/borg
/obj/item/toy/crayon/spraycan/hellcan
/obj/item/toy/crayon/spraycan/lubecan
/obj/item/toy/crayon/spraycan/mimecan

// code/game/objects/effects/posters/poster.dm [upstream]
/obj/item/poster
	var/obj/structure/sign/poster/poster_structure
/obj/structure/sign/poster
	var/ruined = FALSE
/obj/structure/sign/poster/proc/roll_and_drop(atom/location, mob/user)
/obj/structure/sign/poster/proc/on_placed_poster(mob/user)

// code/game/objects/structures/{window,mirror}.dm, the salon's items [use]; the tattoo machine is in custom_sprites/code/tools.dm [fork]
/obj/structure/window
	var/fulltile = FALSE
/obj/item/scissors
/obj/item/tattoo_machine
