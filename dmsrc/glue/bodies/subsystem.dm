/datum/controller/subsystem/graffiti_server
	/// Each mob that the server has heard of, by object id.
	var/list/bodies = list()
	var/last_body_id = 0
	/// The finishing touches under way, by handle as text.
	var/list/touches = list()
	/// The sounds of each artist's drawing, by the artist's object id.
	var/list/drawing_sounds = list()

/datum/controller/subsystem/graffiti_server/settings()
	. = ..()
	.["bodies"] = bodies_config()

/datum/controller/subsystem/graffiti_server/Recover()
	..()
	bodies = SSgraffiti_server.bodies
	last_body_id = SSgraffiti_server.last_body_id
	touches = SSgraffiti_server.touches
	drawing_sounds = SSgraffiti_server.drawing_sounds

/datum/controller/subsystem/graffiti_server/check()
	..()
	for(var/key in windows_by_handle.Copy())
		var/datum/graffiti_window/body/window = windows_by_handle[key]
		if(istype(window))
			window.check()

/datum/controller/subsystem/graffiti_server/stop_action(handle)
	..()
	qdel(touches[GRAFFITI_DIGITS(handle)])

/datum/controller/subsystem/graffiti_server/halt(reason)
	..()
	for(var/key in touches.Copy())
		qdel(touches[key])

/// The game has loaded a player's preferences by the time that this runs.
/datum/controller/subsystem/graffiti_server/on_connect(datum/source, client/player)
	..()
	if(round_id)
		player.prefs?.bodies_hand_over(player.ckey)

/atom/movable
	/// The object id of this mob, limb or organ. Not a REF(), which BYOND could reuse for a replacement.
	var/bodies_id

/proc/bodies_new_id()
	SSgraffiti_server.last_body_id++
	return GRAFFITI_DIGITS(SSgraffiti_server.last_body_id)

/proc/bodies_id_of(atom/movable/object)
	if(!object.bodies_id)
		object.bodies_id = bodies_new_id()
		if(isliving(object) && !QDELETED(object))
			SSgraffiti_server.bodies[object.bodies_id] = object
	return object.bodies_id

/// The mob with this object id, or null if it is gone.
/proc/bodies_find(id)
	var/mob/living/body = id && SSgraffiti_server.bodies[id]
	return QDELETED(body) ? null : body

/mob/living/Destroy(force)
	if(bodies_id)
		bodies_stop_sounds(bodies_id)
		SSgraffiti_server.bodies -= bodies_id
		SSgraffiti_server.send(list("type" = "body_deleted", "body" = bodies_id))
	return ..()
