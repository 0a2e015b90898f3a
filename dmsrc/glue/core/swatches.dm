// Swatches are the colours that an account has saved. The server's editors and the custom_sprites module's editors share them.

/// A list of "#rrggbb", which the caller must not change.
/proc/graffiti_account_swatches(client/player)
	return player?.prefs?.read_preference(/datum/preference/custom_sprite_palette) || list()

/// The game checks the list, and stores nothing if it is not valid.
/proc/graffiti_store_account_swatches(client/player, list/swatches)
	var/datum/preferences/preferences = player?.prefs
	if(preferences?.update_preference(GLOB.preference_entries[/datum/preference/custom_sprite_palette], swatches))
		preferences.save_preferences()
		for(var/datum/custom_sprite_editor/open as anything in preferences.custom_sprite_open_editors())
			open.graffiti_reload_swatches()

/datum/custom_sprite_editor/proc/graffiti_reload_swatches()
	refresh_custom_palette()
	push()

/// Tells the server when one of the module's editors changes the swatches, so that the server's editors do not save over the change.
/datum/custom_sprite_editor/set_custom_palette(list/colors)
	. = ..()
	var/client/player = preferences?.parent
	if(. && istype(player))
		SSgraffiti_server.send(list("type" = "swatches_changed", "ckey" = player.ckey, "swatches" = graffiti_account_swatches(player)))
