// Overrides of the game's procs that only add an event for the server.

/datum/controller/subsystem/persistence/collect_data()
	SSgraffiti_server.send(list("type" = "round_ended"))
	return ..()

/datum/map_template/load(turf/T, centered = FALSE)
	. = ..()
	// Uses the bounds that the loader returns, as centring moves the template's corner. They are infinite if nothing was placed.
	var/list/bounds = .
	var/turf/corner = islist(bounds) && bounds[MAP_MINX] <= bounds[MAP_MAXX] && locate(bounds[MAP_MINX], bounds[MAP_MINY], bounds[MAP_MINZ])
	if(!corner || !is_station_level(corner.z))
		return
	SSgraffiti_server.send_or_keep(list(
		"type" = "template_loaded",
		"tile" = graffiti_tile(corner),
		"width" = bounds[MAP_MAXX] - bounds[MAP_MINX] + 1,
		"height" = bounds[MAP_MAXY] - bounds[MAP_MINY] + 1,
	))
