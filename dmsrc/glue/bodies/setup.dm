// Character setup: opening an editor, and saving its draft before the character changes.

/proc/bodies_may_edit()
	return SSgraffiti_server.round_id && !CONFIG_GET(flag/disallow_custom_sprite_editing)

/datum/preference_middleware/custom_sprites/open_editor(list/params, mob/user)
	if(!preferences.bodies_uses_server())
		return ..()
	var/target = params["target"]
	var/zone = params["body_zone"]
	// A window chooses these names. The server would treat an unknown one as the game's fault, and fill the runtime log.
	var/is_known = target == "markings" ? (zone in GLOB.custom_marking_zone_labels) : (isnull(zone) && (target in GLOB.custom_style_hair_preferences))
	if(!is_known || !bodies_may_edit() || user?.client != preferences.parent)
		return FALSE
	SSgraffiti_server.send(list(
		"type" = "setup_opened",
		"ckey" = preferences.bodies_ckey,
		"target" = target,
		"zone" = zone,
		"character" = bodies_character_facts(preferences),
		"swatches" = graffiti_account_swatches(user.client),
	))
	return FALSE

/datum/preferences
	/// The server's answer to the last request to save drafts. Null while it is awaited.
	var/bodies_drafts_saved = TRUE
	var/bodies_save_deadline = 0

/// The module calls this where it may not sleep, so the save only starts here. If `save_changes` is false, the game is about to delete the drawings
/// and their drafts.
/datum/preferences/close_custom_sprite_editors(save_changes = TRUE)
	bodies_discarding = !save_changes
	if(save_changes && bodies_uses_server())
		bodies_request_save()
	return ..()

/// The module asks this before each change to a character. It sleeps while an open window hands over its last edits, and while a draft is written.
/datum/preferences/finish_custom_sprite_editors_for_change(mob/user)
	. = ..()
	if(!. || !bodies_uses_server())
		return
	var/slot_before = default_slot
	var/view_before = character_preview_view
	UNTIL(!bodies_is_saving())
	// The caller goes on as if no time had passed, so it must still have the same character and the same open window.
	if(default_slot != slot_before || character_preview_view != view_before)
		return FALSE
	if(!bodies_uses_server())
		return TRUE
	if(isnull(bodies_drafts_saved))
		to_chat(user, span_warning("Your drawing is still being saved, so that change was not made. Try again in a moment."))
	return !!bodies_drafts_saved

/// The module would change slot even if a draft could not be saved. This makes a change of slot wait for the save, like any other change.
/datum/preferences/ui_act(action, list/params, datum/tgui/ui, datum/ui_state/state)
	if(action == "change_slot" && bodies_uses_server() && !finish_custom_sprite_editors_for_change(ui?.user))
		return TRUE
	return ..()

/datum/preferences/proc/bodies_is_saving()
	return bodies_uses_server() && isnull(bodies_drafts_saved) && world.time < bodies_save_deadline

/// Asks the server to save drafts. Only one request is open at a time, or a caller could mistake an earlier request's answer for its own.
/datum/preferences/proc/bodies_request_save()
	if(bodies_is_saving())
		return
	bodies_drafts_saved = null
	bodies_save_deadline = world.time + BODIES_SAVE_WAIT
	SSgraffiti_server.send(list("type" = "save_drafts", "ckey" = bodies_ckey))
