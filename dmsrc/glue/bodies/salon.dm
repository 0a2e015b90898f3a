// The salon's tools, sounds and timed action. Whether any work may go ahead is for the server to say.

/// An artist has chosen custom work on someone. `target` is "hair", "facial_hair" or "markings".
/proc/bodies_start_salon(mob/living/artist, mob/living/recipient, target)
	if(!QDELETED(recipient) && bodies_salon_is_open(artist))
		SSgraffiti_server.send(list("type" = "salon_started", "target" = target, "scene" = bodies_scene_facts(target, bodies_id_of(artist), bodies_id_of(recipient))))

/// An artist has used scissors in hand, or with `tattoo` a tattoo machine.
/proc/bodies_resume_salon(mob/living/artist, tattoo)
	if(bodies_salon_is_open(artist))
		SSgraffiti_server.send(list("type" = "salon_resumed", "ckey" = artist.client.ckey, "artist" = bodies_id_of(artist), "tattoo" = !!tattoo))

/proc/bodies_salon_is_open(mob/living/artist)
	if(!istype(artist) || QDELETED(artist) || !artist.client)
		return FALSE
	if(bodies_may_edit())
		return TRUE
	to_chat(artist, span_warning("Custom styles are off for this round."))
	return FALSE

/// `artist` is null unless the work earns its achievements.
/proc/bodies_apply(mob/living/carbon/human/recipient, list/packages, mob/living/artist)
	if(!recipient)
		return
	bodies_wear(recipient, packages, FALSE)
	if(artist)
		bodies_award(artist, recipient, packages[1]["target"] == "markings")

/datum/looping_sound/bodies_tattoo
	mid_sounds = list(BODIES_AMBIENCE_SOUND = 1)
	mid_length = BODIES_AMBIENCE_LENGTH
	volume = 30

/mob/living
	var/datum/looping_sound/bodies_tattoo/bodies_ambience

/mob/living/proc/bodies_make_noise(target, with_sound)
	var/tattoo = target == "markings"
	if(with_sound)
		playsound(src, tattoo ? BODIES_NEEDLE_SOUND : BODIES_SNIP_SOUND, 50, tattoo)
	if(!tattoo)
		return
	bodies_ambience ||= new /datum/looping_sound/bodies_tattoo(src, TRUE)
	addtimer(CALLBACK(src, PROC_REF(bodies_stop_ambience)), 3 SECONDS, TIMER_UNIQUE | TIMER_OVERRIDE)

/mob/living/proc/bodies_stop_ambience()
	QDEL_NULL(bodies_ambience)

/// The finishing touches. Deleting this breaks them off, and the server is not told.
/datum/bodies_touches
	var/handle
	var/target
	var/artist_id
	COOLDOWN_DECLARE(noise_cooldown)

/datum/bodies_touches/New(handle, target, artist_id)
	src.handle = handle
	src.target = target
	src.artist_id = artist_id
	SSgraffiti_server.touches[GRAFFITI_DIGITS(handle)] = src

/datum/bodies_touches/Destroy()
	SSgraffiti_server.touches -= GRAFFITI_DIGITS(handle)
	var/mob/living/artist = bodies_find(artist_id)
	artist?.bodies_stop_ambience()
	return ..()

/datum/bodies_touches/proc/run_action(recipient_id, deciseconds)
	var/mob/living/artist = bodies_find(artist_id)
	var/mob/living/recipient = bodies_find(recipient_id)
	artist?.bodies_make_noise(target, TRUE)
	var/completed = artist && recipient && do_after(artist, deciseconds, recipient, timed_action_flags = IGNORE_SLOWDOWNS, extra_checks = CALLBACK(src, PROC_REF(keep_going)), interaction_key = "salon")
	if(QDELETED(src))
		return
	qdel(src)
	SSgraffiti_server.send(list("type" = "touches_ended", "handle" = handle, "completed" = !!completed))

/datum/bodies_touches/proc/keep_going()
	if(QDELETED(src))
		return FALSE
	if(COOLDOWN_FINISHED(src, noise_cooldown))
		COOLDOWN_START(src, noise_cooldown, 1 SECONDS)
		var/mob/living/artist = bodies_find(artist_id)
		artist?.bodies_make_noise(target, FALSE)
	return TRUE
