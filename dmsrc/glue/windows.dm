/proc/graffiti_update_window(ckey, list/window, list/data, list/static_data)
	var/datum/source = graffiti_find_window(ckey, window)
	var/mob/user = graffiti_find_mob(ckey)
	if(!source || !user)
		return
	if(istype(source, /datum/graffiti_window))
		var/datum/graffiti_window/own = source
		own.data = data
		own.static_data = static_data || own.static_data
		if(!own.opened)
			own.open(user)
			return
	else
		var/obj/item/toy/crayon/spraycan/can = source
		LAZYSET(can.graffiti_data, ckey, data)
		if(static_data)
			LAZYSET(can.graffiti_static_data, ckey, static_data)
	graffiti_send_update(SStgui.get_open_ui(user, source), !!static_data)

/// tgui drops an update to a window that is still opening, so that one waits.
/proc/graffiti_send_update(datum/tgui/ui, full)
	if(QDELETED(ui))
		return
	if(!ui.initialized)
		addtimer(CALLBACK(GLOBAL_PROC, GLOBAL_PROC_REF(graffiti_send_update), ui, TRUE), 0.5 SECONDS, TIMER_UNIQUE)
	else if(full)
		ui.send_full_update()
	else
		ui.send_update()

/proc/graffiti_close_window(ckey, list/window)
	var/datum/source = graffiti_find_window(ckey, window)
	if(istype(source, /datum/graffiti_window))
		qdel(source)
		return
	var/mob/user = graffiti_find_mob(ckey)
	if(source && user)
		var/datum/tgui/ui = SStgui.get_open_ui(user, source)
		ui?.close()

/// One player's window onto the server. It opens at its first update, so it never draws without data.
/datum/graffiti_window
	var/interface
	var/ckey
	var/title
	/// Where tgui remembers its size and position, if not under its own name.
	var/window_key
	var/opened = FALSE
	var/list/data
	var/list/static_data

/datum/graffiti_window/New(ckey, title)
	src.ckey = ckey
	src.title = title

/datum/graffiti_window/Destroy()
	SStgui.close_uis(src)
	return ..()

/datum/graffiti_window/proc/open(mob/user)
	opened = TRUE
	var/datum/tgui/ui = new(user, src, interface, title)
	ui.window_key = window_key || ui.window_key
	ui.set_autoupdate(FALSE)
	// With no window to spare, tgui opens none and so would never report one closing.
	if(!ui.open())
		ui_close(user)

/// The window's name in an event.
/datum/graffiti_window/proc/identity()
	CRASH("[type] has no identity")

/datum/graffiti_window/ui_interact(mob/user, datum/tgui/ui)
	SStgui.try_update_ui(user, src, ui)

/// Whether its owner can go on is for the server to say.
/datum/graffiti_window/ui_status(mob/user, datum/ui_state/state)
	return user.ckey == ckey ? UI_INTERACTIVE : UI_CLOSE

/datum/graffiti_window/ui_data(mob/user)
	return data

/datum/graffiti_window/ui_static_data(mob/user)
	return static_data

/datum/graffiti_window/ui_close(mob/user)
	. = ..()
	if(QDELETED(src))
		return
	SSgraffiti.send(list("type" = "window_closed", "ckey" = ckey, "window" = identity()))
	qdel(src)

/datum/graffiti_window/editor
	interface = "GraffitiEditor"
	var/datum/graffiti_work/work

/datum/graffiti_window/editor/New(ckey, title, datum/graffiti_work/work)
	..()
	src.work = work
	var/obj/item/can = work.can_ref?.resolve()
	if(!can)
		return
	window_key = "[REF(can)]-main"
	graffiti_close_window(ckey, list("type" = "can", "can" = REF(can)))

/datum/graffiti_window/editor/Destroy()
	if(!QDELETED(work))
		qdel(work)
	work = null
	return ..()

/datum/graffiti_window/editor/identity()
	return list("type" = "editor", "handle" = work.handle)

/datum/graffiti_window/editor/ui_act(action, list/params, datum/tgui/ui, datum/ui_state/state)
	. = ..()
	if(.)
		return
	SSgraffiti.send(list("type" = "editor_act", "ckey" = ckey, "handle" = work.handle, "status" = work.status(), "action" = action, "params" = params))
