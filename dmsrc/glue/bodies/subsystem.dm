/datum/controller/subsystem/graffiti_server
	/// Id to each mob that the server has heard of.
	var/list/bodies = list()
	var/last_body_id = 0
	/// Handle, as text, to the finishing touches under way.
	var/list/touches = list()
	/// An artist's id to the sounds of their drawing.
	var/list/noises = list()

/datum/controller/subsystem/graffiti_server/settings()
	. = ..()
	.["bodies"] = bodies_config()

/datum/controller/subsystem/graffiti_server/Recover()
	..()
	bodies = SSgraffiti_server.bodies
	last_body_id = SSgraffiti_server.last_body_id
	touches = SSgraffiti_server.touches
	noises = SSgraffiti_server.noises

/datum/controller/subsystem/graffiti_server/check()
	..()
	for(var/key in editors.Copy())
		var/datum/graffiti_window/body/window = editors[key]
		if(istype(window))
			window.check()

/datum/controller/subsystem/graffiti_server/stop_action(handle)
	..()
	qdel(touches[GRAFFITI_DIGITS(handle)])

/datum/controller/subsystem/graffiti_server/halt(reason)
	..()
	for(var/key in touches.Copy())
		qdel(touches[key])

/// A player's preferences are loaded before the server hears of them.
/datum/controller/subsystem/graffiti_server/on_connect(datum/source, client/player)
	..()
	if(round_id)
		player.prefs?.bodies_hand_over(player.ckey)

/atom/movable
	/// The server's name for this mob, limb or organ. Not a REF(), which a replacement could be given.
	var/bodies_id

/proc/bodies_new_id()
	SSgraffiti_server.last_body_id++
	return GRAFFITI_DIGITS(SSgraffiti_server.last_body_id)

/proc/bodies_id_of(atom/movable/thing)
	if(!thing.bodies_id)
		thing.bodies_id = bodies_new_id()
		if(isliving(thing) && !QDELETED(thing))
			SSgraffiti_server.bodies[thing.bodies_id] = thing
	return thing.bodies_id

/// Null for one that is gone.
/proc/bodies_find(id)
	var/mob/living/body = id && SSgraffiti_server.bodies[id]
	return QDELETED(body) ? null : body

/mob/living/Destroy(force)
	if(bodies_id)
		bodies_stop_noise(bodies_id)
		SSgraffiti_server.bodies -= bodies_id
		SSgraffiti_server.send(list("type" = "body_deleted", "body" = bodies_id))
	return ..()
