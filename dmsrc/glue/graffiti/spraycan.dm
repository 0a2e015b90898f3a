/obj/item/toy/crayon/spraycan
	var/takes_graffiti = TRUE
	/// Whether the server has heard of this can, and so must hear of its deletion.
	var/graffiti_known = FALSE
	var/graffiti_armed = FALSE
	/// Set while the server, and not a player, is opening the window.
	var/graffiti_opening = FALSE
	/// The server's latest data for each player's window, by ckey.
	var/list/graffiti_data
	var/list/graffiti_static_data

/obj/item/toy/crayon/spraycan/hellcan
	takes_graffiti = FALSE

/obj/item/toy/crayon/spraycan/lubecan
	takes_graffiti = FALSE

/obj/item/toy/crayon/spraycan/mimecan
	takes_graffiti = FALSE

/obj/item/toy/crayon/spraycan/proc/graffiti_enabled()
	return takes_graffiti && SSgraffiti_server.round_id

/obj/item/toy/crayon/spraycan/Destroy(force)
	if(graffiti_known)
		SSgraffiti_server.send(list("type" = "can_deleted", "can" = REF(src)))
	return ..()

/obj/item/toy/crayon/spraycan/examine(mob/user)
	. = ..()
	if(graffiti_known && graffiti_enabled())
		. += graffiti_examine_lines(SSgraffiti_server.send(list("type" = "can_examined", "ckey" = user.client?.ckey, "can" = graffiti_can_facts(src, user))))

/obj/item/toy/crayon/spraycan/use_on(atom/target, mob/user, list/modifiers)
	if(!graffiti_armed || !graffiti_enabled() || !user.client)
		return ..()
	var/list/effects = SSgraffiti_server.send(list(
		"type" = "clicked",
		"painter" = graffiti_painter_facts(user),
		"can" = graffiti_can_facts(src, user),
		"target" = graffiti_target_facts(target, user),
	))
	if(isnull(effects) || graffiti_is_ordinary_spray(effects))
		return ..()
	return ITEM_INTERACT_BLOCKING

/// Takes `cost` charges, or what is left. `painter` is null if they have disconnected.
/obj/item/toy/crayon/spraycan/proc/graffiti_charge(mob/painter, cost)
	use_charges(painter, cost, FALSE)

/// A cyborg's can deletes itself if anyone else is charged for it, such as the ghost of the player who painted.
/obj/item/toy/crayon/spraycan/borg/graffiti_charge(mob/painter, cost)
	var/mob/living/silicon/robot/cyborg = iscyborg(painter) ? painter : get(src, /mob/living/silicon/robot)
	if(cyborg)
		..(cyborg, cost)

/obj/item/toy/crayon/spraycan/proc/graffiti_open(mob/user)
	if(!user)
		return
	graffiti_opening = TRUE
	ui_interact(user)

/obj/item/toy/crayon/spraycan/ui_interact(mob/user, datum/tgui/ui)
	var/opening = !ui && !SStgui.get_open_ui(user, src)
	var/by_player = opening && !graffiti_opening
	// Cleared here, as opening can sleep.
	graffiti_opening = FALSE
	if(by_player && graffiti_enabled() && user.client)
		SSgraffiti_server.send(list("type" = "can_opened", "ckey" = user.ckey, "can" = graffiti_can_facts(src, user)))
	. = ..()
	// The window opens only while the can is held, and tgui never reports the closing of a window that did not open.
	if(opening && !SStgui.get_open_ui(user, src))
		graffiti_window_closed(user)

/obj/item/toy/crayon/spraycan/ui_data(mob/user)
	. = ..()
	if(graffiti_enabled() && graffiti_data?[user.ckey])
		. += graffiti_data[user.ckey]

/obj/item/toy/crayon/spraycan/ui_static_data(mob/user)
	. = ..()
	if(graffiti_enabled() && graffiti_static_data?[user.ckey])
		. += graffiti_static_data[user.ckey]

/obj/item/toy/crayon/spraycan/ui_act(action, list/params, datum/tgui/ui, datum/ui_state/state)
	. = ..()
	if(!graffiti_enabled() || ui?.status != UI_INTERACTIVE)
		return
	var/took_stencil = action == "select_stencil" && .
	if(!took_stencil && findtextEx(action, "graffiti") != 1)
		return
	SSgraffiti_server.send(list(
		"type" = "can_act",
		"painter" = graffiti_painter_facts(ui.user),
		"can" = graffiti_can_facts(src, ui.user),
		"action" = action,
		"params" = params,
	))

/obj/item/toy/crayon/spraycan/ui_close(mob/user)
	. = ..()
	graffiti_window_closed(user)

/obj/item/toy/crayon/spraycan/proc/graffiti_window_closed(mob/user)
	// A mob that its player has left has no ckey.
	if(!graffiti_known || !user.ckey)
		return
	LAZYREMOVE(graffiti_data, user.ckey)
	LAZYREMOVE(graffiti_static_data, user.ckey)
	SSgraffiti_server.send(list("type" = "window_closed", "ckey" = user.ckey, "window" = list("type" = "can", "can" = REF(src))))

/datum/controller/subsystem/graffiti_server/update_window(ckey, list/window, list/data, list/static_data)
	var/obj/item/toy/crayon/spraycan/can = find_window(ckey, window)
	if(!istype(can))
		return ..()
	var/mob/user = graffiti_find_mob(ckey)
	if(!user)
		return
	LAZYSET(can.graffiti_data, ckey, data)
	if(static_data)
		LAZYSET(can.graffiti_static_data, ckey, static_data)
	graffiti_send_update(SStgui.get_open_ui(user, can), !!static_data, null)
