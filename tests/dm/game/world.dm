// Global helpers, the world, its clients and its map loader.

// Logs, chat, admin rights and sound [use]
/proc/log_game(text, list/data)
/proc/log_admin(text, list/data)
/proc/log_runtime(text, list/data)
/proc/message_admins(msg)
/proc/to_chat(target, html)
/proc/check_rights_for(client/subject, rights_required)
/proc/playsound(atom/source, soundin, vol as num, vary, extrarange as num)

// code/datums/looping_sounds/_looping_sound.dm [use]
/datum/looping_sound
/datum/looping_sound/New(_parent, start_immediately = FALSE, _direct = FALSE)

// do_after(), beside /datum/timed_action [upstream]
/proc/do_after(atom/movable/user, delay, atom/target, timed_action_flags = NONE, show_progress = TRUE, datum/callback/extra_checks, interaction_key, max_interact_count = 1)
	STAND_IN_SLEEPS

// code/__HELPERS/lighting.dm [upstream], code/datums/mutable_appearance.dm [use]
/proc/mutable_appearance(icon, icon_state = "", layer = FLOAT_LAYER, atom/offset_spokesman)
/proc/emissive_appearance(icon, icon_state = "", atom/offset_spokesman, layer, alpha = 255, appearance_flags = NONE, offset_const, effect_type)
/proc/emissive_blocker(icon, icon_state = "", atom/offset_spokesman, layer, alpha = 255, appearance_flags = NONE, offset_const)

// code/game/world.dm, code/modules/client/client_procs.dm [fork]
/world/Reboot(reason = 0, fast_track = FALSE)
/world/Del()
/client
	parent_type = /datum
	var/datum/preferences/prefs
/client/Destroy()
	return ..()
/client/proc/give_award(achievement_type, mob/user, value = 1)

// code/modules/mapping/map_template.dm [use]
/datum/map_template/proc/load(turf/T, centered = FALSE)
	STAND_IN_SLEEPS
