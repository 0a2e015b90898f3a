/datum/controller/subsystem/graffiti_server
	/// Icon resources by path. Emptied at each reply, as a later reply may put other paint at the same path.
	var/list/icon_files = list()
	/// Turfs to report from the next tick on, when whatever is changing them has finished.
	var/list/changed_turfs = list()
	/// Each open editor and running paint job, by handle as text.
	var/list/activities = list()
	/// Each admin's open Graffiti Manager, by ckey.
	var/list/managers = list()
	/// The results of graffiti_pixels(), by icon and state.
	var/list/poster_pixels = list()

/datum/controller/subsystem/graffiti_server/settings()
	. = ..()
	.["map"] = graffiti_map_facts()

/datum/controller/subsystem/graffiti_server/Recover()
	..()
	changed_turfs = SSgraffiti_server.changed_turfs
	activities = SSgraffiti_server.activities
	managers = SSgraffiti_server.managers

/datum/controller/subsystem/graffiti_server/fire(resumed)
	if(length(changed_turfs))
		var/list/page = changed_turfs.Copy(1, min(length(changed_turfs), GRAFFITI_TURFS_A_TICK) + 1)
		changed_turfs.Cut(1, length(page) + 1)
		send(list("type" = "turfs_changed", "turfs" = graffiti_turfs_facts(page)))
	return ..()

/datum/controller/subsystem/graffiti_server/check()
	..()
	for(var/key in activities.Copy())
		var/datum/graffiti_activity/activity = activities[key]
		activity?.check()

/datum/controller/subsystem/graffiti_server/receive(list/reply)
	icon_files.Cut()
	return ..()

/datum/controller/subsystem/graffiti_server/stop_action(handle)
	..()
	qdel(activities[GRAFFITI_DIGITS(handle)])

/datum/controller/subsystem/graffiti_server/halt(reason)
	..()
	for(var/key in activities.Copy())
		qdel(activities[key])
	for(var/ckey in managers.Copy())
		qdel(managers[ckey])
