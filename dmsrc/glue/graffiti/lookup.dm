// Finds the game's objects from the ids in effects. Each proc returns null if the object is gone.

/proc/graffiti_find_turf(list/tile)
	return tile ? locate(tile["x"], tile["y"], tile["z"]) : null

/proc/graffiti_find_can(id)
	var/obj/item/toy/crayon/spraycan/can = locate(id)
	return istype(can) && !QDELETED(can) ? can : null

/proc/graffiti_find_poster(id)
	var/obj/structure/sign/poster/poster = locate(id)
	return istype(poster) && !QDELETED(poster) ? poster : null

/proc/graffiti_find_decal(list/spot)
	for(var/obj/effect/decal/cleanable/crayon/graffiti/decal in graffiti_find_turf(spot["tile"]))
		if(decal.surface == spot["surface"] && !QDELETED(decal))
			return decal
	return null

/proc/graffiti_find_place(list/place)
	switch(place["type"])
		if("tile")
			return graffiti_find_turf(place["tile"])
		if("decal")
			return graffiti_find_decal(place["spot"])
		if("poster")
			return graffiti_find_poster(place["poster"])
		if("can")
			return graffiti_find_can(place["can"])

/datum/controller/subsystem/graffiti_server/find_window(ckey, list/window)
	switch(window["type"])
		if("can")
			return graffiti_find_can(window["can"])
		if("manager")
			return managers[ckey]
	return ..()
