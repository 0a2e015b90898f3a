/obj/structure/sign/poster
	/// Whether the server has heard of this poster. Other posters send no events.
	var/graffiti_known = FALSE
	var/graffiti_icon
	var/graffiti_state
	var/graffiti_glow = 0

/obj/structure/sign/poster/show_graffiti(paint_icon, state, glow)
	graffiti_icon = paint_icon
	graffiti_state = state
	graffiti_glow = glow
	update_appearance(UPDATE_OVERLAYS)

/obj/structure/sign/poster/update_overlays()
	. = ..()
	if(graffiti_icon)
		. += mutable_appearance(graffiti_icon, graffiti_state)
		. += graffiti_glow_overlays(src, graffiti_icon, graffiti_state, graffiti_glow)

/obj/structure/sign/poster/examine(mob/user)
	. = ..()
	if(graffiti_known)
		. += graffiti_examine_lines(SSgraffiti_server.send(list("type" = "poster_examined", "poster" = REF(src))))

/// The game deletes most posters as it rolls them up, and puts a new one in the roll. The paint moves to that one.
/obj/structure/sign/poster/roll_and_drop(atom/location, mob/user)
	if(!graffiti_known)
		return ..()
	// So that Destroy() does not clear the paint.
	graffiti_known = FALSE
	. = ..()
	var/obj/item/poster/roll = .
	var/obj/structure/sign/poster/rolled = roll?.poster_structure
	if(!rolled)
		graffiti_clear()
		return
	rolled.graffiti_known = TRUE
	SSgraffiti_server.send(list("type" = "poster_rolled", "poster" = REF(src), "into" = REF(rolled)))

/obj/structure/sign/poster/on_placed_poster(mob/user)
	. = ..()
	if(graffiti_known)
		SSgraffiti_server.send(list("type" = "poster_hung", "poster" = graffiti_poster_facts(src)))

/obj/structure/sign/poster/wash(clean_types)
	. = ..()
	if(!graffiti_known || !(clean_types & CLEAN_TYPE_LIGHT_DECAL))
		return
	if(graffiti_icon)
		. |= COMPONENT_CLEANED | COMPONENT_CLEANED_GAIN_XP
	graffiti_clear()

/// Ripping a poster replaces it with another, so this covers that too.
/obj/structure/sign/poster/Destroy(force)
	if(graffiti_known)
		graffiti_clear()
	return ..()

/obj/structure/sign/poster/proc/graffiti_clear()
	graffiti_known = FALSE
	SSgraffiti_server.send(list("type" = "poster_cleared", "poster" = REF(src)))
	if(QDELETED(src))
		return
	show_graffiti(null)
	if(HAS_TRAIT(src, TRAIT_GRAFFITI_ART))
		REMOVE_TRAIT(src, TRAIT_GRAFFITI_ART, INNATE_TRAIT)
		RemoveElement(/datum/element/art, GOOD_ART)
