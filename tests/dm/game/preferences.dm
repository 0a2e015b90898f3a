// Character setup, and achievements.

// code/modules/client/{preferences,preferences_savefile}.dm [fork], preferences/ [use]
/datum/preferences
	var/client/parent
	var/path
	var/load_and_save = TRUE
	var/default_slot = 1
	var/preview_pref
	var/list/job_assigned_profiles
	var/atom/movable/screen/map_view/char_preview/character_preview_view
/datum/preferences/proc/load_character(slot = default_slot)
	SHOULD_NOT_SLEEP(TRUE)
/datum/preferences/proc/save_character()
	SHOULD_NOT_SLEEP(TRUE)
/datum/preferences/proc/save_preferences()
/datum/preferences/proc/switch_to_slot(new_slot)
/datum/preferences/proc/remove_current_slot()
	PRIVATE_PROC(TRUE)
/datum/preferences/proc/read_preference(preference_type)
/datum/preferences/proc/update_preference(datum/preference/preference, preference_value)
/datum/preferences/proc/apply_prefs_to(mob/living/carbon/human/character, icon_updates = TRUE, list/do_not_apply, visuals_only = FALSE)
// Counts as sleeping, through the AI portrait picker.
/atom/movable/screen/map_view/char_preview/proc/update_body(catching_up = FALSE)
	STAND_IN_SLEEPS
/datum/preference/name/real_name
/datum/preference/toggle/allow_emissives
/datum/preference/toggle/allow_mismatched_parts
/datum/preference/numeric/emissive_bloom
/datum/preference/choiced/background_state
/datum/preference_middleware
	var/datum/preferences/preferences
	var/list/action_delegations = list()
/datum/preference_middleware/proc/get_ui_data(mob/user)
/datum/preference_middleware/proc/pre_set_preference(mob/user, preference, value)
/datum/preference_middleware/proc/on_new_character(mob/user)
/datum/preference_middleware/proc/apply_to_human(mob/living/carbon/human/target, datum/preferences/preferences, visuals_only = FALSE)

// modular_aphelion/modules/custom_sprites/code/{palette,achievements}.dm, graffiti/code/achievements.dm [fork]
/datum/preference/custom_sprite_palette
/datum/award/achievement/misc/custom_style_given
/datum/award/achievement/misc/custom_style_received
/datum/award/achievement/misc/custom_tattoo_given
/datum/award/achievement/misc/custom_tattoo_received
/datum/award/achievement/misc/custom_graffiti_painted
