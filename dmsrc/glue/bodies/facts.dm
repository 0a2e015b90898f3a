// The game's things as the server reads them. A flag must be exactly 0 or 1, hence each `!!`.

// The game's own procs build their results with these.

/// One drawing with its base look. `zone` and `markings` are for markings, and `hair` for the other two targets.
/proc/bodies_package(target, zone, list/drawing, list/hair, list/markings)
	. = list("target" = target, "zone" = zone, "drawing" = drawing, "hair" = hair)
	if(markings)
		.["markings"] = markings

/// `opacity` is null where the species decides.
/proc/bodies_hair_look(style, color, gradient_style, gradient_color, opacity, emissive)
	return list("style" = style, "color" = color, "gradient_style" = gradient_style, "gradient_color" = gradient_color, "opacity" = opacity, "emissive" = !!emissive)

/proc/bodies_marking(name, color, emissive)
	return list("name" = name, "color" = color, "emissive" = !!emissive)

/// `fixed` is whether its colour cannot be chosen.
/proc/bodies_marking_facts(name, list/zones, group, fixed)
	return list("name" = name, "zones" = zones, "group" = group, "fixed" = !!fixed)

/// `organ` is the taur organ, for that zone alone. `blocked` is why it cannot be worked on, as plain text.
/proc/bodies_part_facts(obj/item/bodypart/limb, obj/item/organ/organ, list/package, blocked)
	return list("id" = organ ? "[bodies_id_of(limb)]-[bodies_id_of(organ)]" : bodies_id_of(limb), "package" = package, "blocked" = blocked)

/// Hairstyles have no `zone` and no `colors`.
/proc/bodies_choices_facts(zone, list/names, list/colors)
	return list("zone" = zone, "names" = bodies_keys(names), "colors" = colors || list())

/// Its hats and regions are filled in afterwards.
/proc/bodies_figure_facts(list/shades, hair_color, list/mutant_colors, list/origin, list/choices, may_fade, wide)
	return list(
		"shades" = shades,
		"hair_color" = hair_color,
		"mutant_colors" = mutant_colors,
		"origin" = origin,
		"hats" = list(),
		"choices" = choices,
		"may_fade" = !!may_fade,
		"wide" = !!wide,
		"regions" = list(),
	)

/proc/bodies_region_facts(zone, list/images)
	return list("zone" = zone, "images" = images)

/// `mask` is as large as the canvas, and has four directions.
/proc/bodies_region_image_facts(layer, icon/mask)
	return list("layer" = layer, "alpha" = bodies_alpha(mask))

// The rest are the glue's own.

/// A plain list, as json_encode() makes an object of one with values.
/proc/bodies_keys(list/entries)
	. = list()
	for(var/key in entries)
		. += key

/proc/bodies_style_key(list/package)
	return package["zone"] ? "[package["target"]]:[package["zone"]]" : package["target"]

/proc/bodies_config()
	return list("saves" = BODIES_SAVES_FOLDER, "catalogue" = bodies_catalogue_facts())

/proc/bodies_catalogue_facts()
	return list(
		"hair_styles" = bodies_unlocked(SSaccessories.hairstyles_list),
		"tall_styles" = list(CUSTOM_SPRITE_TALL_HAIRSTYLE),
		"facial_hair_styles" = bodies_unlocked(SSaccessories.facial_hairstyles_list),
		"hair_gradients" = bodies_keys(SSaccessories.hair_gradients_list),
		"facial_hair_gradients" = bodies_keys(SSaccessories.facial_hair_gradients_list),
		"markings" = bodies_markings(),
	)

/proc/bodies_unlocked(list/accessories)
	. = list()
	for(var/name in accessories)
		var/datum/sprite_accessory/accessory = accessories[name]
		if(!accessory?.locked)
			. += name

/proc/bodies_may_glow(datum/preferences/preferences)
	return !!preferences?.read_preference(/datum/preference/toggle/allow_emissives)

/proc/bodies_character_facts(datum/preferences/preferences)
	var/list/looks = bodies_looks(preferences)
	var/list/unsaved = list()
	for(var/list/look as anything in looks)
		var/key = bodies_style_key(look)
		if(json_encode(look) != preferences.bodies_saved_looks[key])
			unsaved += key
	return list(
		"slot" = preferences.default_slot,
		"name" = preferences.read_preference(/datum/preference/name/real_name),
		"looks" = looks,
		"unsaved" = unsaved,
		"naked" = preferences.preview_pref == PREVIEW_PREF_NAKED,
		"may_glow" = bodies_may_glow(preferences),
	)

/proc/bodies_person_facts(id, able)
	var/mob/living/body = bodies_find(id)
	return list("body" = id, "ckey" = body?.client?.ckey, "name" = body?.real_name || "", "able" = !!able)

/proc/bodies_has_mirror(mob/living/artist)
	return artist && (artist.is_holding_item_of_type(/obj/item/hhmirror) || (locate(/obj/structure/mirror) in view(1, artist)))

/// Either body may be gone.
/proc/bodies_scene_facts(target, artist_id, recipient_id)
	var/mob/living/artist = bodies_find(artist_id)
	var/mob/living/carbon/human/recipient = bodies_find(recipient_id)
	var/datum/preferences/preferences = recipient?.client?.prefs
	var/list/parts
	var/list/character
	// With no parts the server refuses the work, where with no answer it would wait.
	try
		parts = ishuman(recipient) ? bodies_parts(recipient, target) : null
		character = preferences && bodies_character_facts(preferences)
	catch(var/exception/failure)
		graffiti_log_fault("a body could not be read", failure)
	return list(
		"artist" = bodies_person_facts(artist_id, artist && !artist.incapacitated),
		"recipient" = bodies_person_facts(recipient_id, recipient && recipient.stat == CONSCIOUS),
		"tool" = !!artist?.is_holding_item_of_type(target == "markings" ? /obj/item/tattoo_machine : /obj/item/scissors),
		"adjacent" = !!(artist && recipient && artist.Adjacent(recipient)),
		"mirror" = !!bodies_has_mirror(artist),
		"parts" = parts || list(),
		"may_glow" = bodies_may_glow(preferences),
		"swatches" = (artist?.client && graffiti_account_swatches(artist.client)) || list(),
		"character" = character,
		"spawn_slot" = recipient?.mind?.original_character_slot_index || null,
	)
