/datum/graffiti_window/editor
	interface = "GraffitiEditor"
	var/datum/graffiti_activity/activity

/datum/graffiti_window/editor/New(ckey, title, datum/graffiti_activity/activity)
	..(ckey, title, activity.handle)
	src.activity = activity
	var/obj/item/can = activity.can_ref?.resolve()
	if(!can)
		return
	window_key = "[REF(can)]-main"
	graffiti_close_window(ckey, list("type" = "can", "can" = REF(can)))

/datum/graffiti_window/editor/Destroy(force)
	if(!QDELETED(activity))
		qdel(activity)
	activity = null
	return ..()

/datum/graffiti_window/editor/ui_act(action, list/params, datum/tgui/ui, datum/ui_state/state)
	. = ..()
	if(.)
		return
	SSgraffiti_server.send(list("type" = "editor_act", "ckey" = ckey, "handle" = handle, "status" = activity.status(), "action" = action, "params" = params))
