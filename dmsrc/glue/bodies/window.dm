/proc/bodies_find_window(handle)
	return SSgraffiti_server.editors[GRAFFITI_DIGITS(handle)]

/proc/bodies_window(ckey, handle)
	return bodies_find_window(handle) || new /datum/graffiti_window/body(ckey, null, handle)

/// An editor or a mirror, with the pictures that the game adds to the server's data.
/// It lasts until the server closes it, and has an `interface` only while its player should see it.
/datum/graffiti_window/body
	var/datum/bodies_sitting/sitting
	/// Every field that the game has drawn, but for the candidate's. A salon draft whose recipient has gone opens with these.
	var/list/pictures = list(
		"backgrounds" = list(),
		"guides" = list(),
		"coverMask" = null,
		"coverParts" = list(),
		"coverWorn" = list(),
		"previews" = list(),
		"glows" = null,
		"before" = list(),
		"after" = list(),
	)
	var/list/candidate_previews
	/// What a mirror shows the recipient wearing. Null for an editor.
	var/list/proposal
	/// The artist's body when a salon editor was dressed.
	var/artist_id
	/// As last reported. Null before that, so the first check always reports.
	var/had_mirror
	COOLDOWN_DECLARE(refresh_cooldown)

/datum/graffiti_window/body/Destroy()
	closed()
	QDEL_NULL(sitting)
	return ..()

/datum/graffiti_window/body/closed()
	opened = FALSE
	interface = null
	var/mob/living/artist = bodies_find(artist_id)
	artist?.bodies_stop_ambience()

/datum/graffiti_window/body/proc/bring_up(interface, title)
	src.interface = interface
	src.title = title
	var/datum/tgui/ui = open_ui()
	if(ui?.window)
		winset(ui.user, ui.window.id, "is-minimized=false;focus=true")

/datum/graffiti_window/body/updated(full)
	if(!data["candidate"])
		candidate_previews = null
	if(opened)
		push(full, server_data())
	else if(interface)
		// Its first pictures come later in the same reply.
		addtimer(CALLBACK(src, PROC_REF(open_if_wanted)), 0, TIMER_UNIQUE)

/datum/graffiti_window/body/proc/open_if_wanted()
	var/mob/user = graffiti_find_mob(ckey)
	if(user && interface && !opened)
		open(user)

/datum/graffiti_window/body/proc/server_data()
	var/list/merged = data.Copy()
	var/list/candidate = data["candidate"]
	if(candidate)
		candidate = candidate.Copy()
		candidate["previews"] = candidate_previews
		merged["candidate"] = candidate
	return merged

/// Only opening and full updates use this. Other updates hold just what changed, so a stroke resends no picture.
/datum/graffiti_window/body/ui_data(mob/user)
	return server_data() + pictures

/datum/graffiti_window/body/proc/show(list/fields)
	for(var/name in fields)
		pictures[name] = fields[name]
	push(FALSE, fields)

/// The pickers' hairstyle and marking icons are classes of this sheet.
/datum/graffiti_window/body/ui_assets(mob/user)
	return proposal ? list() : list(get_asset_datum(/datum/asset/spritesheet_batched/preferences))

/// tgui asks this before each act. Closing an editor keeps its draft, and closing a mirror declines.
/datum/graffiti_window/body/ui_status(mob/user, datum/ui_state/state)
	return bodies_may_edit() ? ..() : UI_CLOSE

/datum/graffiti_window/body/ui_act(action, list/params, datum/tgui/ui, datum/ui_state/state)
	. = ..()
	if(.)
		return
	if(action != "markingSheets")
		SSgraffiti_server.send(list("type" = "body_act", "ckey" = ckey, "handle" = handle, "action" = action, "params" = params))
	else if(sitting?.dummy && pictures["markingSheetsKey"] && params?["have"] != pictures["markingSheetsKey"])
		push(FALSE, list("markingSheets" = bodies_marking_sheets(sitting)))

/datum/graffiti_window/body/proc/dress(datum/bodies_sitting/fresh, list/looks, with_regions)
	qdel(sitting)
	sitting = fresh
	var/mob/living/artist = graffiti_find_mob(ckey)
	if(sitting.recipient_id && istype(artist))
		artist_id = bodies_id_of(artist)
	var/list/figure
	var/started = TICK_USAGE
	try
		figure = sitting.build() ? draw_guides(looks, with_regions) : null
	catch(var/exception/failure)
		graffiti_log_fault("a preview body could not be dressed", failure)
	bodies_report_overrun(started)
	// The server waits for an answer that it can read.
	if(!figure || isnull(report_dressed(figure)))
		report_dressed(null)

/datum/graffiti_window/body/proc/report_dressed(list/figure)
	return SSgraffiti_server.send(list("type" = "dressed", "handle" = handle, "figure" = figure))

/// Returns the figure.
/datum/graffiti_window/body/proc/draw_guides(list/looks, with_regions)
	// These have no drawings, so the guides leave out the paint that is being edited.
	bodies_wear(sitting.dummy, looks, FALSE)
	var/list/figure = bodies_figure(sitting)
	if(with_regions)
		figure["regions"] = bodies_regions(sitting)
	show(bodies_fixed_pictures(sitting))
	figure["hats"] = bodies_keys(pictures["tryOnHats"])
	return figure

/datum/graffiti_window/body/proc/draw(shot, body_id, list/packages, hat, glows)
	if(shot == "mirror")
		qdel(sitting)
		sitting = new(ckey, packages[1]["target"], body_id)
		proposal = packages
		draw_mirror()
		return
	if(!sitting?.dummy)
		return
	bodies_wear(sitting.dummy, packages, FALSE)
	var/list/views = bodies_pictures(sitting, hat, FALSE)
	if(shot == "preview")
		show(list(
			"previews" = views,
			"glows" = glows ? bodies_pictures(sitting, hat, TRUE) : null,
			"bloom" = sitting.viewer?.read_preference(/datum/preference/numeric/emissive_bloom),
		))
		return
	candidate_previews = views
	if(data?["candidate"])
		push(FALSE, list("candidate" = server_data()["candidate"]))

/datum/graffiti_window/body/proc/draw_mirror()
	if(!sitting.build())
		return
	var/list/before = bodies_pictures(sitting, null, FALSE)
	bodies_wear(sitting.dummy, proposal, FALSE)
	show(list("before" = before, "after" = bodies_pictures(sitting, null, FALSE)))
	QDEL_NULL(sitting.dummy)

/// Follows the people in a salon. A change of clothes is many signals, which share one refresh.
/datum/graffiti_window/body/proc/check()
	// The server has no window of a departed player's left to close.
	if(!GLOB.directory[ckey])
		qdel(src)
		return
	if(!interface || !sitting?.recipient_id || !COOLDOWN_FINISHED(src, refresh_cooldown))
		return
	var/has_mirror = !!bodies_has_mirror(bodies_find(artist_id))
	var/stale = sitting.stale
	if(!stale && (proposal || has_mirror == had_mirror))
		return
	COOLDOWN_START(src, refresh_cooldown, 1 SECONDS)
	sitting.stale = FALSE
	had_mirror = has_mirror
	if(proposal)
		var/started = TICK_USAGE
		draw_mirror()
		bodies_report_overrun(started)
	else if(artist_id)
		bodies_inspect(handle, sitting.target, artist_id, sitting.recipient_id, stale)
