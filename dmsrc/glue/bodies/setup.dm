// Character setup: slots, their drawings, and opening an editor.

/datum/config_entry/flag/disallow_custom_sprite_editing

/proc/bodies_may_edit()
	return SSgraffiti_server.round_id && !CONFIG_GET(flag/disallow_custom_sprite_editing)

/datum/preferences
	/// Outlasts `parent`, as a save can finish after its player has left. Null until the server has heard of them.
	var/bodies_ckey
	/// The slot that `bodies_drawings` is of.
	var/bodies_slot
	/// Style key to a package with no base look.
	var/list/bodies_drawings = list()
	/// Style key to that base look's JSON when the character was last loaded or saved.
	var/list/bodies_saved_looks = list()
	/// The server's answer to the last request to save. Null while it is awaited.
	var/bodies_drafts_saved = TRUE
	var/bodies_save_deadline = 0

/// Saves and closes a player's editors, before a change to their character. False if the change must not be made.
/// It sleeps while an open window hands over its last edits, and while a draft is written.
/proc/bodies_save_drafts(datum/preferences/preferences)
	preferences.bodies_request_save()
	UNTIL(!preferences.bodies_is_saving())
	return !SSgraffiti_server.round_id || preferences.bodies_drafts_saved

/datum/preferences/load_character(slot)
	. = ..()
	if(bodies_slot != default_slot)
		bodies_select_slot()
	else
		bodies_note_looks()

/datum/preferences/save_character()
	. = ..()
	bodies_note_looks()

/datum/preferences/ui_close(mob/user)
	bodies_request_save()
	return ..()

/datum/preferences/proc/bodies_select_slot()
	// Until the new slot's drawings are read, its character must not wear the last one's.
	if(bodies_slot != default_slot)
		bodies_drawings = list()
	bodies_slot = default_slot
	bodies_note_looks()
	if(bodies_ckey)
		SSgraffiti_server.send(list("type" = "slot_selected", "ckey" = bodies_ckey, "slot" = bodies_slot))

/datum/preferences/proc/bodies_note_looks()
	if(!bodies_ckey)
		return
	for(var/list/look as anything in bodies_looks(src))
		bodies_saved_looks[bodies_style_key(look)] = json_encode(look)

/datum/preferences/proc/bodies_is_saving()
	return SSgraffiti_server.round_id && isnull(bodies_drafts_saved) && world.time < bodies_save_deadline

/// One request at a time, or a caller could take the answer to an earlier one for its own.
/datum/preferences/proc/bodies_request_save()
	if(!bodies_ckey || bodies_is_saving())
		return
	bodies_drafts_saved = null
	bodies_save_deadline = world.time + BODIES_SAVE_WAIT
	SSgraffiti_server.send(list("type" = "save_drafts", "ckey" = bodies_ckey))

/datum/preferences/proc/bodies_load(slot, list/packages)
	if(slot != default_slot)
		return
	bodies_drawings = list()
	bodies_keep(packages)

/datum/preferences/proc/bodies_publish(slot, list/packages)
	if(slot != default_slot)
		log_game("[bodies_ckey] left slot [slot] while its drawings were being saved, so its base looks are unchanged.")
		to_chat(parent, span_warning("Your drawing was saved, but its base hair or markings were not, as you changed character."))
		return
	bodies_store_looks(src, packages)
	save_character()
	save_preferences()
	bodies_keep(packages)

/datum/preferences/proc/bodies_keep(list/packages)
	for(var/list/package as anything in packages)
		bodies_drawings[bodies_style_key(package)] = bodies_package(package["target"], package["zone"], package["drawing"], null, null)
	character_preview_view?.update_body()
	SStgui.update_uis(src)

/datum/preference_middleware/bodies
	action_delegations = list("open_custom_sprite_editor" = PROC_REF(open_editor))

/datum/preference_middleware/bodies/proc/may_edit()
	return preferences.bodies_ckey && bodies_may_edit()

/datum/preference_middleware/bodies/get_ui_data(mob/user)
	var/list/zones = list()
	for(var/key in preferences.bodies_drawings)
		var/list/package = preferences.bodies_drawings[key]
		if(package["zone"] && package["drawing"])
			zones += package["zone"]
	return list("allow_custom_sprite_editing" = !!may_edit(), "custom_marking_zones" = zones)

/datum/preference_middleware/bodies/apply_to_human(mob/living/carbon/human/target, datum/preferences/preferences, visuals_only)
	var/list/packages = list()
	for(var/key in preferences.bodies_drawings)
		packages += list(preferences.bodies_drawings[key])
	bodies_wear(target, packages, TRUE)

/// A true result refuses the change.
/datum/preference_middleware/bodies/pre_set_preference(mob/user, preference, value)
	return !bodies_save_drafts(preferences)

/datum/preference_middleware/bodies/proc/open_editor(list/params, mob/user)
	// The library would refuse any other name as a fault of the game's, in the runtime log.
	var/static/list/targets = list("hair", "facial_hair", "markings")
	var/static/list/zones = list("head", "chest", "l_arm", "r_arm", "l_hand", "r_hand", "l_leg", "r_leg", "taur")
	var/zone = params["body_zone"]
	if(!may_edit() || user.client != preferences.parent || !(params["target"] in targets) || !(isnull(zone) || (zone in zones)))
		return FALSE
	SSgraffiti_server.send(list(
		"type" = "setup_opened",
		"ckey" = preferences.bodies_ckey,
		"target" = params["target"],
		"zone" = zone,
		"character" = bodies_character_facts(preferences),
		"swatches" = graffiti_account_swatches(user.client) || list(),
	))
	return FALSE
