// Game procs whose only change is that the server hears of them.

/datum/controller/subsystem/persistence/collect_data()
	SSgraffiti_server.send(list("type" = "round_ended"))
	return ..()

/datum/map_template/load(turf/T, centered = FALSE)
	. = ..()
	// The loader's bounds, as the template's own corner moves when it is centred. A load that placed nothing leaves them infinite.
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
