// Swatches are the colours that an account has saved. Every editor shares them, the library's and the game's own.

/// A list of "#rrggbb", which the caller must not change.
/proc/graffiti_account_swatches(client/player)
	return player?.prefs?.read_preference(/datum/preference/custom_sprite_palette) || list()

/// The game checks the list, and stores nothing if it is not valid.
/proc/graffiti_store_account_swatches(client/player, list/swatches)
	var/datum/preferences/preferences = player?.prefs
	if(preferences?.update_preference(GLOB.preference_entries[/datum/preference/custom_sprite_palette], swatches))
		preferences.save_preferences()
		for(var/datum/custom_sprite_editor/open as anything in preferences.custom_sprite_open_editors())
			open.show_library_swatches()

/datum/custom_sprite_editor/proc/show_library_swatches()
	refresh_custom_palette()
	push()

/// One of the game's own editors has changed them, and the library's open editors must not save over that.
/datum/custom_sprite_editor/set_custom_palette(list/colors)
	. = ..()
	var/client/player = preferences?.parent
	if(. && istype(player))
		SSgraffiti_server.send(list("type" = "swatches_changed", "ckey" = player.ckey, "swatches" = graffiti_account_swatches(player)))
