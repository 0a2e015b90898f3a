/// The tgui source object of a window that an effect names: a /datum/graffiti_window, or a can.
/datum/controller/subsystem/graffiti_server/proc/find_window(ckey, list/window)
	switch(window["type"])
		if("editor")
			return windows_by_handle[GRAFFITI_DIGITS(window["handle"])]

/datum/controller/subsystem/graffiti_server/proc/update_window(ckey, list/window, list/data, list/static_data)
	var/datum/graffiti_window/source = find_window(ckey, window)
	if(!source)
		return
	source.data = data
	source.static_data = static_data || source.static_data
	source.updated(!!static_data)

/// Updates a window. tgui drops an update to a window that is still opening, so such an update is sent later, in full. A window merges what it is
/// sent, so unless `full`, only `changes` need be sent.
/proc/graffiti_send_update(datum/tgui/ui, full, list/changes)
	if(QDELETED(ui))
		return
	if(!ui.initialized)
		addtimer(CALLBACK(GLOBAL_PROC, GLOBAL_PROC_REF(graffiti_send_update), ui, TRUE), 0.5 SECONDS, TIMER_UNIQUE)
	else if(full)
		// If tgui delays a full update, the next partial one shows a loading page, which loses the editor's tool and selection.
		ui.send_full_update(always_instant = TRUE)
	else
		ui.send_update(changes)

/proc/graffiti_close_window(ckey, list/window)
	var/datum/source = SSgraffiti_server.find_window(ckey, window)
	if(istype(source, /datum/graffiti_window))
		qdel(source)
		return
	var/mob/user = graffiti_find_mob(ckey)
	if(source && user)
		var/datum/tgui/ui = SStgui.get_open_ui(user, source)
		ui?.close()

/// One player's tgui window, whose data comes from the server. It opens at its first update, so it never renders without data.
/datum/graffiti_window
	var/interface
	var/ckey
	var/title
	/// The server's id for this window. Null for the Graffiti Manager.
	var/handle
	/// Where tgui remembers its size and position, if not under its own name.
	var/window_key
	var/opened = FALSE
	var/list/data
	var/list/static_data

/datum/graffiti_window/New(ckey, title, handle)
	src.ckey = ckey
	src.title = title
	src.handle = handle
	if(!isnull(handle))
		SSgraffiti_server.windows_by_handle[GRAFFITI_DIGITS(handle)] = src

/datum/graffiti_window/Destroy(force)
	if(!isnull(handle))
		SSgraffiti_server.windows_by_handle -= GRAFFITI_DIGITS(handle)
	SStgui.close_uis(src)
	return ..()

/// The server has sent new data, and with `full` new static data too.
/datum/graffiti_window/proc/updated(full)
	var/mob/user = graffiti_find_mob(ckey)
	if(opened)
		push(full)
	else if(user)
		open(user)

/datum/graffiti_window/proc/open_ui()
	var/mob/user = graffiti_find_mob(ckey)
	return user && SStgui.get_open_ui(user, src)

/datum/graffiti_window/proc/push(full, list/changes)
	graffiti_send_update(open_ui(), full, changes)

/datum/graffiti_window/proc/open(mob/user)
	opened = TRUE
	var/datum/tgui/ui = new(user, src, interface, title)
	ui.window_key = window_key || ui.window_key
	ui.set_autoupdate(FALSE)
	// If the player has too many windows open, tgui opens none, and so would never report this one closing.
	if(!ui.open())
		ui_close(user)

/// How an event names this window.
/datum/graffiti_window/proc/identity()
	return list("type" = "editor", "handle" = handle)

/datum/graffiti_window/ui_interact(mob/user, datum/tgui/ui)
	SStgui.try_update_ui(user, src, ui)

/// Checks only who the user is. The server decides whether they may go on.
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
	SSgraffiti_server.send(list("type" = "window_closed", "ckey" = ckey, "window" = identity()))
	closed()

/// Called after the player has closed the window and the server has been told.
/datum/graffiti_window/proc/closed()
	qdel(src)
