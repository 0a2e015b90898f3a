// A character slot's drawings. The module keeps the selected slot's in vars on the preferences, and puts them on every body
// that it builds. While the library has the account, it fills those vars and is the only writer of the sidecar, custom_sprites.json.

/datum/preferences
	/// The account, once the library has been given it. It outlasts `parent`, as a save can finish after its player has left.
	var/bodies_ckey
	/// Whether an import has replaced these preferences, so that nothing of theirs may be saved.
	var/bodies_replaced = FALSE
	/// Whether the game has just closed the editors without saving, which it does only before it deletes drawings.
	var/bodies_discarding = FALSE
	/// The slot that the library was last told is selected.
	var/bodies_selected_slot
	/// The slot whose drawings are in the module's vars.
	var/bodies_loaded_slot

/// Whether the library, and not the module, edits and saves this account's drawings.
/datum/preferences/proc/bodies_in_library()
	return bodies_ckey && SSgraffiti_server.round_id

/// After an import only the client still has its preferences, and after a disconnection only the game's list does.
/proc/bodies_preferences(ckey)
	var/client/player = GLOB.directory[ckey]
	return player?.prefs || GLOB.preferences_datums[ckey]

/// Hands a connected player's drawings over from the module.
/datum/preferences/proc/bodies_hand_over(ckey)
	// A guest on the host's own machine keeps their sidecar beside the developer's preferences, where the library does not look.
	if(path == DEV_PREFS_PATH)
		return
	// A player can be drawing in the lobby before the library starts.
	if(!bodies_ckey)
		close_custom_sprite_editors()
	bodies_ckey = ckey
	bodies_forget_sidecar()
	bodies_select_slot()
	bodies_note_looks()

/// Drops the module's copy of the sidecar, so that it reads the library's writes if it ever takes over again.
/datum/preferences/proc/bodies_forget_sidecar()
	QDEL_NULL(custom_sprite_savefile)
	custom_sprite_slot = null

/// The library answers in the same call, unless it has yet to read the account's sidecar.
/datum/preferences/proc/bodies_select_slot()
	bodies_selected_slot = default_slot
	SSgraffiti_server.send(list("type" = "slot_selected", "ckey" = bodies_ckey, "slot" = default_slot, "temporary" = !load_and_save || bodies_replaced))

/datum/preferences/load_character(slot = default_slot)
	. = ..()
	if(!bodies_in_library())
		return
	if(bodies_selected_slot != default_slot)
		bodies_select_slot()
	if(.)
		bodies_note_looks()

/// The module calls this just before it builds a body, which cannot wait.
/datum/preferences/load_custom_sprites()
	if(!bodies_in_library())
		return ..()
	if(bodies_selected_slot != default_slot)
		bodies_select_slot()
	if(bodies_loaded_slot == default_slot)
		return
	// The library's first read is still under way or has failed, so the module reads the file this once.
	if(bodies_replaced)
		bodies_load(default_slot, list())
	else
		..()
	bodies_forget_sidecar()
	bodies_loaded_slot = default_slot

/// `packages` are all of that slot's drawings.
/datum/preferences/proc/bodies_load(slot, list/packages)
	if(slot != default_slot)
		return
	bodies_loaded_slot = slot
	custom_hair = null
	custom_facial_hair = null
	custom_limb_markings = null
	bodies_keep_drawings(packages)

/datum/preferences/proc/bodies_keep_drawings(list/packages)
	for(var/list/package as anything in packages)
		set_custom_style_drawing(package["target"], package["zone"], package["drawing"])

/// The library has saved these drawings. Their base looks belong to the preferences, which only the game can save.
/datum/preferences/proc/bodies_publish(slot, list/packages)
	if(slot == bodies_loaded_slot)
		bodies_keep_drawings(packages)
	bodies_store_looks(slot, packages)
	refresh_custom_sprite_preview()
	SStgui.update_uis(src)

/// The module's one way to save a drawing. Only an editor that it opened before the library had the account can get here.
/datum/preferences/commit_custom_styles(list/packages, slot, list/rotate_keys, reject_pending_hair = FALSE, reject_pending_markings = FALSE)
	return bodies_in_library() ? "This editor can no longer save. Export the style, and import it in a new editor." : ..()

/datum/preferences/remove_custom_sprite_slot(slot)
	bodies_discarding = FALSE
	if(!bodies_in_library())
		return ..()
	bodies_selected_slot = null
	bodies_loaded_slot = null
	return !isnull(SSgraffiti_server.send(list("type" = "slot_deleted", "ckey" = bodies_ckey, "slot" = slot)))

/// An import of preferences deletes the sidecar, discards the editors and then calls this. Its own hook is a global proc, which DM cannot override.
/datum/preferences/clear_custom_sprite_slot()
	. = ..()
	bodies_loaded_slot = null
	if(!bodies_in_library())
		return
	if(bodies_discarding)
		bodies_discarding = FALSE
		bodies_replaced = TRUE
		SSgraffiti_server.send(list("type" = "preferences_imported", "ckey" = bodies_ckey))
	bodies_select_slot()
