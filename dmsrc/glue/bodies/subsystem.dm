/datum/controller/subsystem/graffiti_server
	/// Id to each mob that the server has heard of.
	var/list/bodies = list()
	var/last_body_id = 0
	/// Handle, as text, to the finishing touches under way.
	var/list/touches = list()

/datum/controller/subsystem/graffiti_server/settings()
	. = ..()
	.["bodies"] = bodies_config()

/datum/controller/subsystem/graffiti_server/Recover()
	..()
	bodies = SSgraffiti_server.bodies
	last_body_id = SSgraffiti_server.last_body_id
	touches = SSgraffiti_server.touches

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
	for(var/slot in bodies_take_deletions(player.ckey))
		bodies_delete(player.ckey, slot)
	player.prefs?.bodies_ckey = player.ckey
	player.prefs?.bodies_select_slot()

/atom/movable
	/// The server's name for this mob, limb or organ. Not a REF(), which a replacement could be given.
	var/bodies_id

/proc/bodies_id_of(atom/movable/thing)
	if(!thing.bodies_id)
		SSgraffiti_server.last_body_id++
		thing.bodies_id = GRAFFITI_DIGITS(SSgraffiti_server.last_body_id)
		if(isliving(thing) && !QDELETED(thing))
			SSgraffiti_server.bodies[thing.bodies_id] = thing
	return thing.bodies_id

/// Null for one that is gone.
/proc/bodies_find(id)
	var/mob/living/body = id && SSgraffiti_server.bodies[id]
	return QDELETED(body) ? null : body

/mob/living/Destroy()
	if(bodies_id)
		bodies_stop_ambience()
		SSgraffiti_server.bodies -= bodies_id
		SSgraffiti_server.send(list("type" = "body_deleted", "body" = bodies_id))
	return ..()
