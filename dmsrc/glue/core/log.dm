/// Logs a line for the server. If a player or an admin did something, `deed` describes it, and the line is built with the game's own names for people
/// and places.
/datum/controller/subsystem/graffiti_server/proc/write_log(text, tell_admins, list/deed)
	if(!deed)
		log_game(text)
		if(tell_admins)
			message_admins(html_encode(text))
		return
	var/list/tile = deed["tile"]
	var/turf/where = tile && locate(tile["x"], tile["y"], tile["z"])
	var/rest = where ? "[deed["did"]] at [AREACOORD(where)]." : "[deed["did"]]."
	if(deed["admin"])
		log_admin("[key_name(deed["ckey"])] [rest]")
	else
		log_game("[key_name(deed["ckey"])] [rest]")
	if(tell_admins)
		message_admins("[key_name_admin(deed["ckey"])] [html_encode(rest)]")

/// Logs a fault. stack_trace() would throw under a caller's try, and skip the answer that the server is waiting for.
/proc/graffiti_log_fault(text)
	log_runtime("aphelion-graffiti: [text]")
