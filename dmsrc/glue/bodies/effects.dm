/datum/controller/subsystem/graffiti_server/carry_out(list/effect)
	switch(effect["type"])
		if("slot_loaded")
			var/datum/preferences/preferences = bodies_preferences(effect["ckey"])
			// If the server could not read the sidecar, the module tries for itself when it next builds a body.
			if(!effect["unreadable"])
				preferences?.bodies_load(effect["slot"], effect["packages"])
		if("publish")
			var/datum/preferences/preferences = bodies_preferences(effect["ckey"])
			preferences?.bodies_publish(effect["slot"], effect["packages"])
		if("drafts_saved")
			var/datum/preferences/preferences = bodies_preferences(effect["ckey"])
			preferences?.bodies_drafts_saved = effect["saved"]
		if("dress")
			var/datum/bodies_preview/preview = new(effect["ckey"], effect["target"], effect["body"], effect["may_glow"])
			preview.looks = effect["looks"]
			preview.width = effect["width"]
			preview.height = effect["height"]
			preview.hide_parts = effect["hide_parts"]
			preview.hide_underwear = effect["hide_underwear"]
			preview.show_gradient = effect["show_gradient"]
			var/datum/graffiti_window/body/window = bodies_window(effect["ckey"], effect["handle"])
			window.dress(preview, effect["regions"])
		if("draw")
			var/datum/graffiti_window/body/window = bodies_find_window(effect["handle"])
			var/started = TICK_USAGE
			window?.draw(effect["shot"], effect["body"], effect["packages"], effect["hat"], effect["glows"], effect["may_glow"])
			bodies_report_overrun(started)
		if("read_guide")
			bodies_read_guide(effect["handle"], effect["dir"], effect["x"], effect["y"])
		if("read_base")
			bodies_read_base(effect["handle"], effect["dir"])
		if("open_window")
			var/datum/graffiti_window/body/window = bodies_window(effect["ckey"], effect["handle"])
			window.bring_to_front(effect["interface"], effect["title"])
		if("ask")
			bodies_ask(effect["ckey"], effect["handle"], effect["question"], effect["choices"], effect["deciseconds"])
		if("inspect")
			bodies_inspect(effect["handle"], effect["target"], effect["artist"], effect["recipient"], FALSE)
		if("working")
			bodies_play_sounds(effect["artist"], bodies_find(effect["recipient"]), effect["target"], effect["sound"])
		if("start_touches")
			var/datum/bodies_touches/touches_action = new(effect["handle"])
			touches_action.run_action(effect["target"], effect["artist"], effect["recipient"], effect["deciseconds"])
		if("apply")
			bodies_apply(bodies_find(effect["body"]), effect["packages"], effect["may_glow"], effect["restores"], bodies_find(effect["award_with"]))
		else
			return ..()

/// Tells the server how far drawing ran past the end of the tick, so that it can slow previews down. `started` is TICK_USAGE from before the drawing.
/proc/bodies_report_overrun(started)
	var/overrun = TICK_USAGE - max(started, 100)
	if(overrun > 0)
		SSgraffiti_server.send(list("type" = "overran", "milliseconds" = TICK_DELTA_TO_MS(overrun)))

// The server waits for each of these answers. A runtime error stops only the proc that it happens in, so the answer is sent even if the drawing
// fails.

/proc/bodies_read_guide(handle, view, x, y)
	var/datum/graffiti_window/body/window = bodies_find_window(handle)
	SSgraffiti_server.send(list("type" = "guide_read", "handle" = handle, "color" = window?.preview?.guide_color(view, x, y)))

/proc/bodies_read_base(handle, view)
	var/datum/graffiti_window/body/window = bodies_find_window(handle)
	var/started = TICK_USAGE
	var/list/image = window?.preview?.base_facts(view)
	bodies_report_overrun(started)
	SSgraffiti_server.send(list("type" = "base_read", "handle" = handle, "image" = image))

/proc/bodies_ask(ckey, handle, question, list/choices, deciseconds)
	var/mob/user = graffiti_find_mob(ckey)
	var/choice
	// An alert has room for three buttons.
	if(user && length(choices) > 3)
		choice = tgui_input_list(user, question, "Custom style", choices, timeout = deciseconds)
	else if(user)
		choice = tgui_alert(user, question, "Custom style", choices, timeout = deciseconds)
	SSgraffiti_server.send(list("type" = "answered", "ckey" = ckey, "handle" = handle, "choice" = (choice in choices) ? choice : null))

/proc/bodies_inspect(handle, target, artist_id, recipient_id, redress)
	var/list/facts = bodies_salon_facts(target, artist_id, recipient_id)
	var/list/event = list("type" = "inspected", "handle" = handle, "scene" = facts, "redress" = !!redress)
	if(!isnull(SSgraffiti_server.send(event)))
		return
	// The server could not read one of the looks. Sent with no looks, it refuses the salon work and keeps the draft.
	facts["parts"] = list()
	facts["character"] = null
	SSgraffiti_server.send(event)
