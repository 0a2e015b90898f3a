// A character slot's drawings. The custom_sprites module keeps the selected slot's drawings in vars on the preferences, and puts them on every body
// that it builds. Once the server has taken over an account, it fills those vars and is the only writer of the sidecar, custom_sprites.json.

/datum/preferences
	/// The account's ckey, once the server has taken it over. Unlike `parent`, it is kept after the player leaves, as a save can finish later.
	var/bodies_ckey
	/// Whether an import has replaced these preferences, which must then never be saved.
	var/bodies_replaced = FALSE
	/// Whether the game has just closed the editors without saving, which it does only before it deletes drawings.
	var/bodies_discarding = FALSE
	/// The slot that the server was last told is selected.
	var/bodies_selected_slot
	/// The slot whose drawings are in the module's vars.
	var/bodies_loaded_slot

/// Whether the server, and not the module, edits and saves this account's drawings.
/datum/preferences/proc/bodies_uses_server()
	return bodies_ckey && SSgraffiti_server.round_id

/// Looks in two places. After an import only the client has the preferences, and after a disconnection only the game's list does.
/proc/bodies_preferences(ckey)
	var/client/player = GLOB.directory[ckey]
	return player?.prefs || GLOB.preferences_datums[ckey]

/// Hands a connected player's drawings over from the module to the server.
/datum/preferences/proc/bodies_hand_over(ckey)
	// A guest on the machine that runs the game keeps their sidecar beside the developer's preferences, where the server does not look.
	if(path == DEV_PREFS_PATH)
		return
	// A player can be drawing in the lobby before the server starts.
	if(!bodies_ckey)
		close_custom_sprite_editors()
	bodies_ckey = ckey
	bodies_forget_sidecar()
	bodies_select_slot()
	bodies_remember_saved_looks()

/// Drops the module's copy of the sidecar, so that the module reads the server's writes if it ever takes over again.
/datum/preferences/proc/bodies_forget_sidecar()
	QDEL_NULL(custom_sprite_savefile)
	custom_sprite_slot = null

/// Tells the server which slot is selected. Its drawings come back in the same call, unless the server has yet to read the sidecar.
/datum/preferences/proc/bodies_select_slot()
	bodies_selected_slot = default_slot
	SSgraffiti_server.send(list("type" = "slot_selected", "ckey" = bodies_ckey, "slot" = default_slot, "temporary" = !load_and_save || bodies_replaced))

/datum/preferences/load_character(slot = default_slot)
	. = ..()
	if(!bodies_uses_server())
		return
	if(bodies_selected_slot != default_slot)
		bodies_select_slot()
	if(.)
		bodies_remember_saved_looks()

/// The module calls this just before it builds a body, which cannot wait.
/datum/preferences/load_custom_sprites()
	if(!bodies_uses_server())
		return ..()
	if(bodies_selected_slot != default_slot)
		bodies_select_slot()
	if(bodies_loaded_slot == default_slot)
		return
	// The server's first read is still under way or has failed, so the module reads the file this once.
	if(bodies_replaced)
		bodies_load(default_slot, list())
	else
		..()
	bodies_forget_sidecar()
	bodies_loaded_slot = default_slot

/// Replaces the drawings in the module's vars with `packages`, if `slot` is still selected.
/datum/preferences/proc/bodies_load(slot, list/packages)
	if(slot != default_slot)
		return
	bodies_loaded_slot = slot
	custom_hair = null
	custom_facial_hair = null
	custom_limb_markings = null
	bodies_set_drawings(packages)

/datum/preferences/proc/bodies_set_drawings(list/packages)
	for(var/list/package as anything in packages)
		set_custom_style_drawing(package["target"], package["zone"], package["drawing"])

/// The server has saved these drawings. Their base looks belong to the preferences, which only the game can save.
/datum/preferences/proc/bodies_publish(slot, list/packages)
	if(slot == bodies_loaded_slot)
		bodies_set_drawings(packages)
	bodies_store_looks(slot, packages)
	refresh_custom_sprite_preview()
	SStgui.update_uis(src)

/// The module saves every drawing through this. Once the server has the account, only an editor that was already open can get here.
/datum/preferences/commit_custom_styles(list/packages, slot, list/rotate_keys, reject_pending_hair = FALSE, reject_pending_markings = FALSE)
	return bodies_uses_server() ? "This editor can no longer save. Export the style, and import it in a new editor." : ..()

/datum/preferences/remove_custom_sprite_slot(slot)
	bodies_discarding = FALSE
	if(!bodies_uses_server())
		return ..()
	bodies_selected_slot = null
	bodies_loaded_slot = null
	return !isnull(SSgraffiti_server.send(list("type" = "slot_deleted", "ckey" = bodies_ckey, "slot" = slot)))

/// Detects an import of preferences, which deletes the sidecar, discards the editors and then calls this. The import's own hook is a global proc,
/// which DM cannot override.
/datum/preferences/clear_custom_sprite_slot()
	. = ..()
	bodies_loaded_slot = null
	if(!bodies_uses_server())
		return
	if(bodies_discarding)
		bodies_discarding = FALSE
		bodies_replaced = TRUE
		SSgraffiti_server.send(list("type" = "preferences_imported", "ckey" = bodies_ckey))
	bodies_select_slot()
