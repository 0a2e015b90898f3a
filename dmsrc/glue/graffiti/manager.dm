ADMIN_VERB(graffiti_manager, R_ADMIN, "Graffiti Manager", "Look through and delete this map's graffiti.", ADMIN_CATEGORY_MAIN)
	if(!SSgraffiti_server.round_id)
		to_chat(user, span_warning("Graffiti is off for this round."))
		return
	var/datum/graffiti_window/manager/manager = SSgraffiti_server.managers[user.ckey] || new /datum/graffiti_window/manager(user.ckey, "Graffiti Manager")
	manager.forward("refresh", null)

/proc/graffiti_is_admin(ckey)
	var/client/player = GLOB.directory[ckey]
	return !!(player && check_rights_for(player, R_ADMIN))

/datum/graffiti_window/manager
	interface = "GraffitiAdminPanel"

/datum/graffiti_window/manager/New(ckey, title)
	..()
	SSgraffiti_server.managers[ckey] = src

/datum/graffiti_window/manager/Destroy(force)
	SSgraffiti_server.managers -= ckey
	return ..()

/datum/graffiti_window/manager/identity()
	return list("type" = "manager")

/datum/graffiti_window/manager/ui_status(mob/user, datum/ui_state/state)
	return graffiti_is_admin(ckey) ? ..() : UI_CLOSE

/datum/graffiti_window/manager/ui_act(action, list/params, datum/tgui/ui, datum/ui_state/state)
	. = ..()
	if(!.)
		forward(action, params)

/datum/graffiti_window/manager/proc/forward(action, list/params)
	SSgraffiti_server.send(list("type" = "manager_act", "ckey" = ckey, "admin" = graffiti_is_admin(ckey), "action" = action, "params" = params))

/proc/graffiti_confirm(ckey, handle, question)
	var/mob/user = graffiti_find_mob(ckey)
	var/answer = user && tgui_alert(user, question, "Graffiti Manager", list("Yes", "No"))
	SSgraffiti_server.send(list("type" = "confirmed", "ckey" = ckey, "admin" = graffiti_is_admin(ckey), "handle" = handle, "yes" = answer == "Yes"))
