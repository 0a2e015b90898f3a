// Swatches are the colours that an account has saved. Every editor shares them, the library's and the game's own.

/// A list of "#rrggbb", which the caller must not change.
/proc/graffiti_account_swatches(client/player)
	return player?.prefs?.read_preference(/datum/preference/custom_sprite_palette) || list()

/proc/graffiti_store_account_swatches(client/player, list/swatches)
	var/datum/preferences/preferences = player?.prefs
	var/datum/preference/entry = GLOB.preference_entries[/datum/preference/custom_sprite_palette]
	if(!preferences || !entry.is_valid(swatches, preferences))
		return
	preferences.update_preference(entry, swatches)
	preferences.save_preferences()
	for(var/datum/custom_sprite_editor/editor as anything in preferences.custom_sprite_open_editors())
		editor.refresh_custom_palette()
		editor.push()

/// One of the game's own editors has changed them, and the library's open editors must not save over that.
/datum/custom_sprite_editor/set_custom_palette(list/colors)
	. = ..()
	var/client/player = preferences?.parent
	if(. && istype(player))
		SSgraffiti_server.send(list("type" = "swatches_changed", "ckey" = player.ckey, "swatches" = graffiti_account_swatches(player)))
