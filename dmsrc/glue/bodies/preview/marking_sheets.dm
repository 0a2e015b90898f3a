// The marking picker draws each marking on the species' body. It asks once for what it needs to do that, which its protocol calls the sheets.

/// Changes whenever the sheets would.
/datum/bodies_preview/proc/marking_sheets_key()
	return "[dummy.dna.species.id] [jointext(mutant_colors(), " ")]"

/datum/bodies_preview/proc/marking_sheets()
	var/list/about = list()
	var/list/own_colors = list()
	for(var/name in GLOB.body_markings)
		var/datum/body_marking/marking = GLOB.body_markings[name]
		about[name] = list(
			"color_mode" = marking.color_mode,
			"exclusion_group" = marking.exclusion_group,
			"recommended_species" = length(marking.recommended_species) ? jointext(marking.recommended_species, ",") : null,
		)
		if(marking.color_mode in list(MARKING_COLOR_FIXED_DEFAULT, MARKING_COLOR_LOCKED))
			own_colors[name] = custom_style_normal_color(marking.default_color)
	var/datum/species/species = dummy.dna.species
	return list(
		"key" = marking_sheets_key(),
		"species" = species.id,
		"speciesName" = species.name,
		"speciesIcon" = sanitize_css_class_name(species.name),
		"fur" = mutant_colors(),
		"info" = about,
		"defaults" = own_colors,
	)

/// Sends the picker its art and then its sheets. It sleeps while the art downloads.
/datum/graffiti_window/body/proc/send_marking_sheets(datum/tgui/ui)
	set waitfor = FALSE
	var/client/player = ui.user.client
	var/list/sheets = preview.marking_sheets()
	var/datum/asset/species_bodies = get_asset_datum(/datum/asset/spritesheet_batched/species_full/body)
	var/datum/asset/room = get_asset_datum(/datum/asset/simple/markings_room)
	// A style sheet that reaches the window before its pictures shows none of them.
	if(species_bodies.send(player) | room.send(player))
		player?.browse_queue_flush()
	if(QDELETED(ui))
		return
	ui.send_asset(species_bodies)
	ui.send_asset(room)
	ui.send_update(list("markingSheets" = sheets))
