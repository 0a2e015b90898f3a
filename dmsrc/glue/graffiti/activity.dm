/// An open editor or a running paint job. While it lasts, it reports its painter's status to the server.
/datum/graffiti_activity
	var/ckey
	var/handle
	/// Weak, as a deleted can's id may be given to another.
	var/datum/weakref/can_ref
	/// Null for a studio.
	var/turf/where
	/// Null for a paint job.
	var/datum/graffiti_window/editor/window

/datum/graffiti_activity/New(ckey, handle, can_id, list/tile)
	src.ckey = ckey
	src.handle = handle
	var/obj/item/can = graffiti_find_can(can_id)
	can_ref = WEAKREF(can)
	where = graffiti_find_turf(tile)
	SSgraffiti_server.activities[GRAFFITI_DIGITS(handle)] = src

/datum/graffiti_activity/Destroy(force)
	SSgraffiti_server.activities -= GRAFFITI_DIGITS(handle)
	if(!QDELETED(window))
		qdel(window)
	window = null
	return ..()

/datum/graffiti_activity/proc/status()
	return graffiti_status(graffiti_find_mob(ckey), can_ref?.resolve(), where)

/datum/graffiti_activity/proc/check()
	var/list/turfs = where ? graffiti_turfs_facts(list(where, get_step(where, EAST))) : list()
	SSgraffiti_server.send(list("type" = "checked", "ckey" = ckey, "handle" = handle, "status" = status(), "turfs" = turfs))
	// The server has already ended a disconnected player's activities, and will send no effect to close this one.
	if(!GLOB.directory[ckey])
		qdel(src)

/datum/graffiti_activity/proc/run_action(deciseconds)
	var/mob/user = graffiti_find_mob(ckey)
	var/completed = user && do_after(user, deciseconds, where, extra_checks = CALLBACK(src, PROC_REF(still_wanted)), interaction_key = "graffiti")
	if(QDELETED(src))
		return
	SSgraffiti_server.send(list("type" = "action_ended", "ckey" = ckey, "handle" = handle, "completed" = !!completed, "status" = status()))
	qdel(src)

/datum/graffiti_activity/proc/still_wanted()
	return !QDELETED(src)
