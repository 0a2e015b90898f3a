// Character setup, and achievements.

// code/modules/client/{preferences,preferences_savefile}.dm [fork], preferences/ [use]
/datum/preferences
	var/client/parent
	var/path
	var/load_and_save = TRUE
	var/default_slot = 1
	var/preview_pref
	var/character_preview_view
/datum/preferences/proc/load_character(slot = default_slot)
	SHOULD_NOT_SLEEP(TRUE)
/datum/preferences/proc/save_character()
	SHOULD_NOT_SLEEP(TRUE)
/datum/preferences/proc/save_preferences()
/datum/preferences/proc/read_preference(preference_type)
/datum/preferences/proc/update_preference(datum/preference/preference, preference_value)
/datum/preferences/proc/apply_prefs_to(mob/living/carbon/human/character, icon_updates = TRUE, list/do_not_apply, visuals_only = FALSE)
/datum/preference/name/real_name
/datum/preference/toggle/allow_emissives
/datum/preference/toggle/allow_mismatched_parts
/datum/preference/numeric/emissive_bloom
/datum/preference/choiced/background_state
/datum/preference_middleware
	var/datum/preferences/preferences

// modular_aphelion/modules/custom_sprites/code/{palette,achievements}.dm, graffiti/code/achievements.dm [fork]
/datum/preference/custom_sprite_palette
/datum/award/achievement/misc/custom_style_given
/datum/award/achievement/misc/custom_style_received
/datum/award/achievement/misc/custom_tattoo_given
/datum/award/achievement/misc/custom_tattoo_received
/datum/award/achievement/misc/custom_graffiti_painted
