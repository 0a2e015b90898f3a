/datum/controller/subsystem/graffiti_server
	/// Path to resource, for one reply only: a later one may put other paint at the same path.
	var/list/icon_files = list()
	/// Turfs to report from the next tick on, when whatever is changing them has finished.
	var/list/changed_turfs = list()
	/// Handle, as text, to its editor or paint job.
	var/list/work = list()
	/// Ckey to that admin's open Graffiti Manager.
	var/list/managers = list()
	/// Each poster's icon and state, to its pixels.
	var/list/poster_pixels = list()

/datum/controller/subsystem/graffiti_server/settings()
	. = ..()
	.["map"] = graffiti_map_facts()

/datum/controller/subsystem/graffiti_server/Recover()
	..()
	changed_turfs = SSgraffiti_server.changed_turfs
	work = SSgraffiti_server.work
	managers = SSgraffiti_server.managers

/datum/controller/subsystem/graffiti_server/fire(resumed)
	if(length(changed_turfs))
		var/list/page = changed_turfs.Copy(1, min(length(changed_turfs), GRAFFITI_TURFS_A_TICK) + 1)
		changed_turfs.Cut(1, length(page) + 1)
		send(list("type" = "turfs_changed", "turfs" = graffiti_turfs_facts(page)))
	return ..()

/datum/controller/subsystem/graffiti_server/check()
	..()
	for(var/key in work.Copy())
		var/datum/graffiti_work/under_way = work[key]
		under_way?.check()

/datum/controller/subsystem/graffiti_server/receive(list/reply)
	icon_files.Cut()
	return ..()

/datum/controller/subsystem/graffiti_server/stop_action(handle)
	..()
	qdel(graffiti_find_work(handle))

/datum/controller/subsystem/graffiti_server/halt(reason)
	..()
	for(var/key in work.Copy())
		qdel(work[key])
	for(var/ckey in managers.Copy())
		qdel(managers[ckey])
