/proc/bodies_find_window(handle)
	return SSgraffiti_server.windows_by_handle[GRAFFITI_DIGITS(handle)]

/proc/bodies_window(ckey, handle)
	return bodies_find_window(handle) || new /datum/graffiti_window/body(ckey, null, handle)

/// The window of a body editor or a mirror. It adds the game's pictures to the server's data. The datum lasts until the server closes it, but has an
/// `interface` only while its player should see the window.
/datum/graffiti_window/body
	var/datum/bodies_preview/preview
	/// The window data that the game has drawn, apart from the candidate's previews. The defaults let a salon draft open after its recipient has gone.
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
	/// The packages that a mirror shows the recipient wearing. Null for an editor.
	var/list/proposal
	/// The object id of the artist's body, as of the last `dress` effect. Null outside the salon.
	var/artist_id
	/// Whether the artist had a mirror at the last report. Null before the first, so that the first check always reports.
	var/had_mirror
	COOLDOWN_DECLARE(refresh_cooldown)

/datum/graffiti_window/body/Destroy(force)
	closed()
	QDEL_NULL(preview)
	return ..()

/datum/graffiti_window/body/closed()
	opened = FALSE
	interface = null
	bodies_stop_sounds(artist_id)

/datum/graffiti_window/body/proc/bring_to_front(interface, title)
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
		// Opens after a zero delay, as the window's first pictures come later in the same batch of effects.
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
	if(!fields)
		return
	for(var/name in fields)
		pictures[name] = fields[name]
	push(FALSE, fields)

/// The hairstyle and marking icons in the window's choosers are CSS classes of this sprite sheet.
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
	else if(preview?.dummy && pictures["markingSheetsKey"] && params?["have"] != pictures["markingSheetsKey"])
		send_marking_sheets(ui)

/datum/graffiti_window/body/proc/dress(datum/bodies_preview/fresh, with_regions)
	qdel(preview)
	preview = fresh
	var/mob/living/artist = graffiti_find_mob(ckey)
	if(preview.recipient_id && istype(artist))
		artist_id = bodies_id_of(artist)
	var/started = TICK_USAGE
	var/list/facts = preview.build() ? draw_guides(with_regions) : null
	bodies_report_overrun(started)
	// The server waits for an answer. If there is no dummy, or the server cannot read its facts, the answer is null.
	if(!facts || isnull(report_dressed(facts)))
		report_dressed(null)

/datum/graffiti_window/body/proc/report_dressed(list/facts)
	return SSgraffiti_server.send(list("type" = "dressed", "handle" = handle, "figure" = facts))

/// Sends the window its guides, and returns the dummy's facts.
/datum/graffiti_window/body/proc/draw_guides(with_regions)
	preview.wear(preview.looks, preview.show_gradient)
	show(preview.fixed_fields())
	return preview.dummy_facts(with_regions)

/datum/graffiti_window/body/proc/draw(shot, body_id, list/packages, hat, glows, may_glow)
	if(shot == "mirror")
		qdel(preview)
		preview = new(ckey, packages[1]["target"], body_id, may_glow)
		proposal = packages
		show(preview.mirror_fields(proposal))
		return
	if(!preview?.dummy)
		return
	preview.may_glow = may_glow
	if(shot == "preview")
		show(preview.draft_fields(packages, hat, glows))
		return
	candidate_previews = preview.candidate_pictures(packages)
	if(data?["candidate"])
		push(FALSE, list("candidate" = server_data()["candidate"]))

/// Refreshes a salon window when the recipient's look or the artist's mirror has changed. A change of clothes sends many signals, which share one
/// refresh.
/datum/graffiti_window/body/proc/check()
	// The server forgets a disconnected player's windows, so it will never close this one.
	if(!GLOB.directory[ckey])
		qdel(src)
		return
	if(!interface || !preview?.recipient_id || !COOLDOWN_FINISHED(src, refresh_cooldown))
		return
	var/has_mirror = bodies_has_mirror(bodies_find(artist_id))
	var/stale = preview.stale
	if(!stale && (proposal || has_mirror == had_mirror))
		return
	COOLDOWN_START(src, refresh_cooldown, 1 SECONDS)
	preview.stale = FALSE
	had_mirror = has_mirror
	if(proposal)
		var/started = TICK_USAGE
		show(preview.mirror_fields(proposal))
		bodies_report_overrun(started)
	else if(artist_id)
		bodies_inspect(handle, preview.target, artist_id, preview.recipient_id, stale)
