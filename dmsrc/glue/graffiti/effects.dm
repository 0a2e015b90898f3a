/datum/controller/subsystem/graffiti_server/carry_out(list/effect)
	switch(effect["type"])
		if("describe")
			graffiti_describe(effect["tiles"])
		if("show")
			graffiti_show(effect["place"], effect["icon"])
		if("balloon")
			var/atom/place = graffiti_find_place(effect["place"])
			var/mob/user = graffiti_find_mob(effect["ckey"])
			if(place && user)
				place.balloon_alert(user, effect["text"])
		if("sound")
			var/atom/source = graffiti_find_turf(effect["tile"]) || graffiti_find_mob(effect["ckey"])
			if(source)
				playsound(source, effect["sound"] == "shake" ? GRAFFITI_SHAKE_SOUND : GRAFFITI_SPRAY_SOUND, effect["volume"], TRUE)
		if("can_empty")
			var/obj/item/toy/crayon/spraycan/can = graffiti_find_can(effect["can"])
			can?.check_empty(graffiti_find_mob(effect["ckey"]))
		if("armed")
			var/obj/item/toy/crayon/spraycan/can = graffiti_find_can(effect["can"])
			can?.graffiti_armed = effect["armed"]
		if("charge")
			var/obj/item/toy/crayon/spraycan/can = graffiti_find_can(effect["can"])
			can?.graffiti_charge(graffiti_find_mob(effect["ckey"]), effect["cost"])
		if("credit")
			graffiti_credit(graffiti_find_mob(effect["ckey"]), effect["places"])
		if("start_action")
			var/datum/graffiti_activity/job = new(effect["ckey"], effect["handle"], effect["can"], effect["tile"])
			job.run_action(effect["deciseconds"])
		if("open_editor")
			var/datum/graffiti_activity/editor = new(effect["ckey"], effect["handle"], effect["can"], effect["tile"])
			editor.window = new /datum/graffiti_window/editor(editor.ckey, effect["title"], editor)
		if("open_can")
			var/obj/item/toy/crayon/spraycan/can = graffiti_find_can(effect["can"])
			can?.graffiti_open(graffiti_find_mob(effect["ckey"]))
		if("confirm")
			graffiti_confirm(effect["ckey"], effect["handle"], effect["question"])
		if("jump")
			var/mob/user = graffiti_find_mob(effect["ckey"])
			var/turf/where = graffiti_find_turf(effect["tile"])
			if(user && where)
				user.admin_teleport(where)
		else
			return ..()

// Two effects are answers to the event that caused them, so that event's sender reads them from what send() returns.

/proc/graffiti_examine_lines(list/effects)
	. = list()
	for(var/list/effect as anything in effects)
		switch(effect["type"])
			if("examine")
				for(var/line in effect["lines"])
					. += span_notice(line)

/proc/graffiti_is_ordinary_spray(list/effects)
	for(var/list/effect as anything in effects)
		switch(effect["type"])
			if("ordinary_spray")
				return TRUE
	return FALSE

/proc/graffiti_describe(list/tiles)
	var/list/turfs = list()
	for(var/list/tile as anything in tiles)
		turfs += graffiti_find_turf(tile)
	SSgraffiti_server.send(list("type" = "described", "turfs" = graffiti_turfs_facts(turfs)))

/proc/graffiti_show(list/place, list/paint)
	var/obj/shown_on = graffiti_find_place(place)
	if(!shown_on && paint && place["spot"])
		var/list/spot = place["spot"]
		shown_on = new /obj/effect/decal/cleanable/crayon/graffiti(graffiti_find_turf(spot["tile"]), spot["surface"])
	if(!paint)
		shown_on?.show_graffiti(null)
		return
	var/path = paint["file"]
	SSgraffiti_server.icon_files[path] ||= fcopy_rsc(file(path))
	shown_on?.show_graffiti(SSgraffiti_server.icon_files[path], paint["state"], paint["glow"])

/// Decals and posters show paint. A null `paint_icon` removes it.
/obj/proc/show_graffiti(paint_icon, state, glow)
	CRASH("[type] cannot show graffiti")

/// What paint adds to the emissive plane. `glow` is 0 for none of it, 1 for all and 2 for some.
/proc/graffiti_glow_overlays(atom/owner, paint_icon, state, glow)
	// Floor layers are numbered far above mob layers. Unconverted, paint on a floor would glow through whoever stands on it.
	var/glow_layer = owner.layer
	if(IS_TOPDOWN_PLANE(owner.plane))
		glow_layer = TOPDOWN_TO_EMISSIVE_LAYER(glow_layer)
	if(glow == 1)
		return list(emissive_appearance(paint_icon, state, owner, glow_layer))
	. = list(emissive_blocker(paint_icon, state, owner, glow_layer))
	if(glow == 2)
		. += emissive_appearance(paint_icon, "[state]_g", owner, glow_layer + 0.01)

/proc/graffiti_credit(mob/user, list/places)
	if(!user)
		return
	for(var/list/place as anything in places)
		var/atom/painted = graffiti_find_place(place)
		if(!painted)
			continue
		painted.add_hiddenprint(user)
		if(!HAS_TRAIT(painted, TRAIT_GRAFFITI_ART))
			ADD_TRAIT(painted, TRAIT_GRAFFITI_ART, INNATE_TRAIT)
			painted.AddElement(/datum/element/art, GOOD_ART)
	user.client?.give_award(/datum/award/achievement/misc/custom_graffiti_painted, user)
