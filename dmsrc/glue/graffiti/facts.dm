// Builds the facts about turfs, cans and posters that events carry. A flag must be exactly 0 or 1, hence each `!!`.

/proc/graffiti_map_facts()
	return list(
		"name" = SSmapping.current_map.map_name,
		"custom" = SSmapping.current_map.map_path == CUSTOM_MAP_PATH,
		"levels" = SSmapping.levels_by_trait(ZTRAIT_STATION),
	)

/proc/graffiti_tile(turf/where)
	return list("x" = where.x, "y" = where.y, "z" = where.z)

/proc/graffiti_spot(turf/where, surface)
	return list("tile" = graffiti_tile(where), "surface" = surface)

/// The full-tile window on a turf.
/proc/graffiti_pane(turf/where)
	for(var/obj/structure/window/pane in where)
		if(pane.fulltile && !QDELETED(pane))
			return pane
	return null

/proc/graffiti_ground(turf/where)
	if(iswallturf(where))
		return "wall"
	if(isgroundlessturf(where))
		return "groundless"
	return isfloorturf(where) ? "floor" : "other"

/proc/graffiti_turf_facts(turf/where)
	var/area/place = get_area(where)
	var/obj/structure/window/pane = graffiti_pane(where)
	return list(
		"tile" = graffiti_tile(where),
		"area" = "[place.type]",
		"station_area" = istype(place, /area/station) && !istype(place, /area/station/holodeck) && !is_reserved_level(where.z),
		"ground" = graffiti_ground(where),
		"pane" = pane ? (pane.anchored ? "fastened" : "loose") : null,
	)

/// Nulls, which are tiles off the map's edge, are left out.
/proc/graffiti_turfs_facts(list/turfs)
	. = list()
	for(var/turf/where in turfs)
		. += list(graffiti_turf_facts(where))

/proc/graffiti_painter_facts(mob/user)
	return list(
		"ckey" = user.ckey,
		"name" = user.real_name || user.name,
		"tagger" = !!HAS_TRAIT(user, TRAIT_TAGGER),
		"slowdown" = user.cached_multiplicative_actions_slowdown || 1,
		"swatches" = graffiti_account_swatches(user.client),
	)

/proc/graffiti_can_facts(obj/item/toy/crayon/spraycan/can, mob/user)
	can.graffiti_known = TRUE
	return list(
		"id" = REF(can),
		"held" = !!user?.is_holding(can),
		"capped" = !!can.is_capped,
		"charges" = can.charges < 0 ? null : can.charges_left,
	)

/proc/graffiti_poster_facts(obj/structure/sign/poster/poster)
	poster.graffiti_known = TRUE
	return list(
		"id" = REF(poster),
		"ripped" = !!poster.ruined,
		"pixels" = graffiti_pixels(poster.icon, poster.icon_state),
	)

/// The pixels of a poster's icon state. Cached for the round, as each costs 1,024 GetPixel() calls.
/proc/graffiti_pixels(icon_file, state)
	var/list/cache = SSgraffiti_server.poster_pixels
	var/key = "[REF(icon_file)]:[state]"
	if(!cache[key])
		var/icon/source = icon(icon_file, state, SOUTH, 1)
		source.Crop(1, 1, 32, 32)
		cache[key] = graffiti_icon_pixels(source, SOUTH)
	return cache[key]

/// What a player clicked. Null unless it is a turf, a full-tile window, a poster or a cleanable decal.
/proc/graffiti_target_facts(atom/target, mob/user)
	var/turf/where = get_turf(target)
	if(!where)
		return null
	var/obj/structure/window/pane = graffiti_pane(where)
	var/is_poster = istype(target, /obj/structure/sign/poster)
	if(target != where && target != pane && !is_poster && !istype(target, /obj/effect/decal/cleanable))
		return null
	var/turf/west = get_step(where, WEST)
	return list(
		"tile" = graffiti_tile(where),
		"name" = pane ? pane.name : where.name,
		"adjacent" = graffiti_adjacent(user, where),
		"adjacent_west" = graffiti_adjacent(user, west),
		"turfs" = graffiti_turfs_facts(list(where, get_step(where, EAST), west)),
		"poster" = is_poster ? graffiti_poster_facts(target) : null,
	)

/// A full-tile window blocks the way to its own turf, so it is the window that must be in reach.
/proc/graffiti_adjacent(mob/user, turf/where)
	if(!user || !where)
		return FALSE
	var/atom/surface = graffiti_pane(where) || where
	return !!surface.Adjacent(user)

/proc/graffiti_status(mob/user, obj/item/toy/crayon/spraycan/can, turf/where)
	return list(
		"can" = can ? graffiti_can_facts(can, user) : null,
		"incapacitated" = !user || !!user.incapacitated,
		"adjacent" = graffiti_adjacent(user, where),
	)
