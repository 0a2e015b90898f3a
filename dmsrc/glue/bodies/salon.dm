// What salon work looks and sounds like in the world.

/// How large a pile of trimmings gets while hair is being drawn, and once the cut is finished.
#define BODIES_TRIMMINGS_WHILE_DRAWING 2
#define BODIES_TRIMMINGS_WHEN_FINISHED 3

/// Puts approved work on a body. `artist` is null unless the work earns its achievements.
/proc/bodies_apply(mob/living/carbon/human/recipient, list/packages, may_glow, restores, mob/living/artist)
	if(!recipient)
		return
	bodies_wear(recipient, packages, may_glow)
	var/target = packages[1]["target"]
	var/tattoo = target == "markings"
	if(!tattoo && !restores)
		bodies_drop_trimmings(recipient, target, BODIES_TRIMMINGS_WHEN_FINISHED)
	if(!artist)
		return
	artist.client?.give_award(tattoo ? /datum/award/achievement/misc/custom_tattoo_given : /datum/award/achievement/misc/custom_style_given, artist)
	recipient.client?.give_award(tattoo ? /datum/award/achievement/misc/custom_tattoo_received : /datum/award/achievement/misc/custom_style_received, recipient)

/// Puts packages on a body and its DNA. Unless `may_glow`, the module takes the glow off them.
/proc/bodies_wear(mob/living/carbon/human/body, list/packages, may_glow)
	var/list/by_key = list()
	for(var/list/package as anything in packages)
		by_key[bodies_style_key(package)] = package
	// Given null for `may_glow`, the module would look for the body's player, and a dummy has none.
	custom_sprite_apply_round_styles(body, by_key, !!may_glow)

/proc/bodies_drop_trimmings(mob/living/carbon/human/recipient, target, size)
	drop_hair_trimmings(get_turf(recipient), recipient, size, facial = target == "facial_hair")

/// The sounds and hair trimmings that an artist makes while drawing. Deleting this stops the sounds.
/datum/bodies_drawing_sounds
	var/datum/looping_sound/clip
	var/datum/looping_sound/ambience
	var/trimmings = 0
	var/next_trimmings

/datum/bodies_drawing_sounds/New()
	next_trimmings = world.time + 5 SECONDS

/datum/bodies_drawing_sounds/Destroy(force)
	QDEL_NULL(clip)
	QDEL_NULL(ambience)
	return ..()

/// Called as the artist draws. `new_clip` is true when it is time for another snip or needle sound.
/proc/bodies_play_sounds(artist_id, mob/living/carbon/human/recipient, target, new_clip)
	if(!recipient)
		return
	SSgraffiti_server.drawing_sounds[artist_id] ||= new /datum/bodies_drawing_sounds
	var/datum/bodies_drawing_sounds/sounds = SSgraffiti_server.drawing_sounds[artist_id]
	if(target == "markings")
		sounds.tattoo(recipient, new_clip)
	else
		sounds.cut(recipient, target, new_clip)

/proc/bodies_stop_sounds(artist_id)
	if(artist_id)
		qdel(SSgraffiti_server.drawing_sounds[artist_id])
		SSgraffiti_server.drawing_sounds -= artist_id

/datum/bodies_drawing_sounds/proc/tattoo(mob/living/carbon/human/recipient, new_clip)
	if(new_clip)
		qdel(clip)
		clip = new /datum/looping_sound/salon_snipping/drawing/tattoo(recipient, TRUE)
	ambience ||= new /datum/looping_sound/salon_tattoo_ambience(recipient, TRUE)
	addtimer(CALLBACK(src, PROC_REF(stop_ambience)), 3 SECONDS, TIMER_UNIQUE | TIMER_OVERRIDE)

/datum/bodies_drawing_sounds/proc/stop_ambience()
	QDEL_NULL(ambience)

/datum/bodies_drawing_sounds/proc/cut(mob/living/carbon/human/recipient, target, new_clip)
	if(new_clip)
		qdel(clip)
		clip = new /datum/looping_sound/salon_snipping/drawing(recipient, TRUE)
	if(trimmings >= BODIES_TRIMMINGS_WHILE_DRAWING || world.time < next_trimmings)
		return
	trimmings++
	next_trimmings = world.time + 30 SECONDS
	bodies_drop_trimmings(recipient, target, trimmings)

/// The finishing touches: the timed action that applies approved work. Deleting this cancels the action without telling the server.
/datum/bodies_touches
	var/handle

/datum/bodies_touches/New(handle)
	src.handle = handle
	SSgraffiti_server.touches[GRAFFITI_DIGITS(handle)] = src

/datum/bodies_touches/Destroy(force)
	SSgraffiti_server.touches -= GRAFFITI_DIGITS(handle)
	return ..()

/// The module's timed action plays the work's sounds, and follows the artist's action speed.
/datum/bodies_touches/proc/run_action(target, artist_id, recipient_id, deciseconds)
	var/mob/living/artist = bodies_find(artist_id)
	var/mob/living/recipient = bodies_find(recipient_id)
	bodies_stop_sounds(artist_id)
	var/completed = artist && recipient && do_salon_work(artist, deciseconds, recipient, target == "markings", CALLBACK(src, PROC_REF(still_wanted)))
	if(QDELETED(src))
		return
	qdel(src)
	SSgraffiti_server.send(list("type" = "touches_ended", "handle" = handle, "completed" = !!completed))

/datum/bodies_touches/proc/still_wanted()
	return !QDELETED(src)

#undef BODIES_TRIMMINGS_WHILE_DRAWING
#undef BODIES_TRIMMINGS_WHEN_FINISHED
