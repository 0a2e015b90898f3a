// A base look is what a drawing is painted over: a hairstyle with its colours, or the game's own markings on one zone.
// Base looks are stored in the character's preferences, not in the sidecar.

/datum/preferences
	/// The JSON of each base look when the character was last loaded or saved, by style key.
	var/list/bodies_saved_looks = list()

/// The selected character's base looks, as packages with no drawing.
/datum/preferences/proc/bodies_looks()
	. = list()
	for(var/target in GLOB.custom_style_hair_preferences)
		. += list(custom_style_package(target, null, null, custom_style_hair_context(target)))
	for(var/zone in GLOB.custom_marking_zone_labels)
		if(zone in GLOB.body_markings_per_limb)
			. += list(custom_style_package("markings", zone, null, null, custom_style_marking_entries(body_markings.entries_for_zone(zone))))

/datum/preferences/proc/bodies_remember_saved_looks()
	for(var/list/look as anything in bodies_looks())
		bodies_saved_looks[bodies_style_key(look)] = json_encode(look)

/datum/preferences/save_character()
	. = ..()
	if(bodies_uses_server())
		bodies_remember_saved_looks()

/// Gives a character the base looks in `packages`, and saves the preferences.
/datum/preferences/proc/bodies_store_looks(slot, list/packages)
	if(slot != default_slot)
		bodies_store_unselected_looks(slot, packages)
		save_preferences()
		return
	// The module writes into the slot's saved entry, which a new character lacks until it is first saved.
	save_character()
	for(var/list/package as anything in packages)
		if(package["hair"])
			bodies_store_hair(package["target"], package["hair"])
		else if(package["markings"])
			publish_custom_style_markings(slot, package["zone"], package["markings"])
	bodies_remember_saved_looks()
	save_preferences()

/datum/preferences/proc/bodies_store_hair(target, list/hair)
	var/list/current = custom_style_hair_context(target)
	var/changed = FALSE
	for(var/field in current)
		changed ||= hair[field] != current[field]
	if(!changed)
		return
	var/refusal = custom_style_hair_problem(hair, target)
	if(refusal)
		to_chat(parent, span_warning("Your drawing was saved, but the hairstyle under it was not. [refusal]"))
	else
		publish_custom_style_hair(default_slot, hair, target)

/// For when the game selected another character while this slot's draft was being saved, as it does when a job has its own slot.
/datum/preferences/proc/bodies_store_unselected_looks(slot, list/packages)
	var/list/entry = savefile.get_entry("character[slot]")
	if(!entry)
		return
	for(var/list/package as anything in packages)
		if(package["hair"])
			entry = custom_style_hair_slot_data(entry, package["hair"], package["target"]) || entry
		else if(package["markings"])
			entry = custom_style_markings_slot_data(entry, package["zone"], package["markings"]) || entry
	savefile.set_entry("character[slot]", entry)
