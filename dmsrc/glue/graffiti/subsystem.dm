/datum/controller/subsystem/graffiti
	/// Path to resource, for one reply only: a later one may put other paint at the same path.
	var/list/icon_files = list()
	/// Turfs to report on the next tick, when whatever is changing them has finished.
	var/list/changed_turfs = list()
	/// Handle, as text, to its editor or paint job.
	var/list/work = list()
	/// Ckey to that admin's open Graffiti Manager.
	var/list/managers = list()

/datum/controller/subsystem/graffiti/settings()
	. = ..()
	.["map"] = graffiti_map_facts()

/datum/controller/subsystem/graffiti/Recover()
	..()
	changed_turfs = SSgraffiti.changed_turfs
	work = SSgraffiti.work
	managers = SSgraffiti.managers

/datum/controller/subsystem/graffiti/fire(resumed)
	if(length(changed_turfs))
		var/list/turfs = graffiti_turfs_facts(changed_turfs)
		changed_turfs = list()
		send(list("type" = "turfs_changed", "turfs" = turfs))
	return ..()

/datum/controller/subsystem/graffiti/check()
	..()
	for(var/key in work.Copy())
		var/datum/graffiti_work/under_way = work[key]
		under_way?.check()

/datum/controller/subsystem/graffiti/receive(list/reply)
	icon_files.Cut()
	return ..()

/datum/controller/subsystem/graffiti/stop_action(handle)
	..()
	qdel(graffiti_find_work(handle))

/datum/controller/subsystem/graffiti/halt(reason)
	..()
	for(var/key in work.Copy())
		qdel(work[key])
	for(var/ckey in managers.Copy())
		qdel(managers[ckey])
