// Deleting an account's drawings. With no server, that waits in a file beside the sidecar, so that no later character inherits them.

/// The selected slot is being deleted. Call this before switching to another, which would save its drafts.
/proc/bodies_slot_deleted(datum/preferences/preferences)
	preferences.bodies_drawings = list()
	// A player can be in the lobby before the server starts.
	var/ckey = preferences.bodies_ckey || preferences.parent?.ckey
	if(ckey)
		bodies_delete(ckey, preferences.default_slot)

/// An import has replaced an account's preferences.
/proc/bodies_preferences_imported(ckey)
	var/datum/preferences/preferences = GLOB.preferences_datums[ckey]
	preferences?.bodies_drawings = list()
	bodies_delete(ckey, 0)

/// Slot 0 stands for all of them.
/proc/bodies_delete(ckey, slot)
	var/list/event = slot ? list("type" = "slot_deleted", "ckey" = ckey, "slot" = slot) : list("type" = "preferences_imported", "ckey" = ckey)
	if(!isnull(SSgraffiti_server.send(event)))
		return
	var/list/slots = bodies_take_deletions(ckey)
	slots |= slot
	rustg_file_write(json_encode(list("sidecar" = bodies_sidecar_hash(ckey), "slots" = slots)), bodies_account_file(ckey, "deleted"))

/// The slots that wait to be deleted. None if something else has written the sidecar since, as the drawings may then be new.
/proc/bodies_take_deletions(ckey)
	. = list()
	var/path = bodies_account_file(ckey, "deleted")
	if(!fexists(path))
		return
	try
		var/list/waiting = json_decode(file2text(path))
		if(waiting["sidecar"] == bodies_sidecar_hash(ckey))
			. = waiting["slots"]
	catch(var/exception/failure)
		graffiti_log_fault("[path] could not be read", failure)
	fdel(path)

/proc/bodies_sidecar_hash(ckey)
	return md5(file2text(bodies_account_file(ckey, "json")) || "")

/proc/bodies_account_file(ckey, extension)
	return "[BODIES_SAVES_FOLDER]/[copytext(ckey, 1, 2)]/[ckey]/custom_sprites.[extension]"
