// The window's marking chooser draws each marking on the species' body. It asks once for the data to do that, with the act `markingSheets`.

/// A key that changes whenever marking_sheets() would, so that the window knows when to ask again.
/datum/bodies_preview/proc/marking_sheets_key()
	return "[dummy.dna.species.id] [jointext(mutant_colors(), " ")]"

/// The window reads these fields by name.
/datum/bodies_preview/proc/marking_sheets()
	var/species_name = dummy.dna.species.name
	. = list("key" = marking_sheets_key(), "fur" = mutant_colors(), "info" = list(), "defaults" = list())
	. += list("species" = dummy.dna.species.id, "speciesName" = species_name, "speciesIcon" = sanitize_css_class_name(species_name))
	for(var/name in GLOB.body_markings)
		bodies_add_to_sheets(., name, GLOB.body_markings[name])

/// A marking that has no entry in "defaults" starts in one of the body's own colours.
/proc/bodies_add_to_sheets(list/sheets, name, datum/body_marking/marking)
	var/species_ids = jointext(marking.recommended_species || list(), ",")
	sheets["info"][name] = list("color_mode" = marking.color_mode, "exclusion_group" = marking.exclusion_group, "recommended_species" = species_ids || null)
	switch(marking.color_mode)
		if(MARKING_COLOR_FIXED_DEFAULT, MARKING_COLOR_LOCKED)
			sheets["defaults"][name] = custom_style_normal_color(marking.default_color)

/// Sends the window the sprite sheets and then marking_sheets(). It sleeps while the sprite sheets download.
/datum/graffiti_window/body/proc/send_marking_sheets(datum/tgui/ui)
	set waitfor = FALSE
	var/client/player = ui.user.client
	var/list/sheets = preview.marking_sheets()
	var/datum/asset/species_bodies = get_asset_datum(/datum/asset/spritesheet_batched/species_full/body)
	var/datum/asset/room = get_asset_datum(/datum/asset/simple/markings_room)
	// send() only queues a download, and a browser does not retry a picture that was missing.
	if(species_bodies.send(player) | room.send(player))
		player?.browse_queue_flush()
	if(QDELETED(ui))
		return
	ui.send_asset(species_bodies)
	ui.send_asset(room)
	ui.send_update(list("markingSheets" = sheets))
