// What the server needs to know about a dummy: its colours, its regions and what it may wear. The `dressed` event carries this as "figure".

/datum/bodies_preview/proc/dummy_facts(with_regions)
	var/is_markings = target == "markings"
	return list(
		"shades" = is_markings ? marking_shades() : hair_shades(),
		"hair_color" = overriding_hair_color(),
		"mutant_colors" = mutant_colors(),
		"origin" = lift(),
		"hats" = target == "hair" ? assoc_to_keys(GLOB.custom_hair_try_on_hats) : list(),
		"choices" = is_markings ? marking_choices() : list(bodies_choices_facts(null, sort_list(assoc_to_keys(bodies_hairstyle_entry(target).get_choices())), list())),
		"may_fade" = may_fade(),
		"wide" = !!custom_sprite_taur_overlay(dummy),
		"regions" = with_regions ? regions() : list(),
	)

/// Hairstyles have no `zone` and no `colors`.
/proc/bodies_choices_facts(zone, list/names, list/colors)
	return list("zone" = zone, "names" = names, "colors" = colors)

/proc/bodies_hairstyle_entry(target)
	RETURN_TYPE(/datum/preference/choiced)
	return GLOB.preference_entries[GLOB.custom_style_hair_preferences[target]["style"]]

/// Null for a bald or shaved head.
/datum/bodies_preview/proc/hairstyle()
	RETURN_TYPE(/datum/sprite_accessory/hair)
	var/list/styles = custom_style_hair_accessories(target)
	return styles[looks[1]["hair"]["style"]]

/// How far the hair is drawn to the right of the tile, and above it. Some styles are lifted, and their paint with them.
/datum/bodies_preview/proc/lift()
	return target == "hair" ? custom_sprite_hair_lift(dummy) : list(0, 0)

/// The shades of the hairstyle's icon. They are untinted, as the server tints them with the draft's hair colour.
/datum/bodies_preview/proc/hair_shades()
	var/datum/sprite_accessory/hair/style = hairstyle()
	return custom_sprite_sample_palette(style?.icon, style?.icon_state)

/// The shades of the first base marking that the dummy shows, or the module's greys if it shows none.
/datum/bodies_preview/proc/marking_shades()
	for(var/obj/item/bodypart/limb as anything in dummy.bodyparts)
		var/sex = limb.is_dimorphic ? limb.limb_gender : "m"
		for(var/datum/body_marking_entry/entry as anything in limb.markings)
			var/state = entry.marking?.zone_icon_state(limb.body_zone, limb.bodyshape & BODYSHAPE_DIGITIGRADE, sex)
			if(state && icon_exists(entry.marking.icon, state))
				return custom_sprite_sample_palette(entry.marking.icon, state)
	return custom_sprite_sample_palette(null, null)

/// The colour that the species forces on hair, or null if the base look's colour shows.
/datum/bodies_preview/proc/overriding_hair_color()
	var/obj/item/bodypart/head/head = dummy.get_bodypart(BODY_ZONE_HEAD)
	if(!head || target == "markings")
		return null
	var/shown = custom_style_normal_color(target == "hair" ? head.get_rendered_hair_color() : head.facial_hair_color)
	return shown == looks[1]["hair"]["color"] ? null : shown

/datum/bodies_preview/proc/mutant_colors()
	. = list()
	for(var/feature in list(FEATURE_MUTANT_COLOR, FEATURE_MUTANT_COLOR_TWO, FEATURE_MUTANT_COLOR_THREE))
		. += custom_style_normal_color(dummy.dna.features[feature])

/// Whether the character may have hair that is not opaque.
/datum/bodies_preview/proc/may_fade()
	if(!owner)
		return FALSE
	var/datum/preference/opacity = GLOB.preference_entries[/datum/preference/numeric/hair_opacity]
	if(opacity.has_relevant_feature(owner))
		return TRUE
	return !!(owner.read_preference(/datum/preference/toggle/allow_mismatched_parts) && owner.read_preference(/datum/preference/toggle/mutant_toggle/hair_opacity))

/// The base markings that each zone may take, with the colour that each starts in.
/datum/bodies_preview/proc/marking_choices()
	. = list()
	var/any_species = owner?.read_preference(/datum/preference/toggle/allow_mismatched_parts)
	for(var/zone in GLOB.custom_marking_zone_labels)
		if(!(zone in GLOB.body_markings_per_limb))
			continue
		var/list/names = assoc_to_keys(body_markings_of_zone_for_species(zone, dummy.dna.species.id, any_species))
		var/list/colors = list()
		for(var/name in names)
			var/datum/body_marking/marking = GLOB.body_markings[name]
			colors += custom_style_normal_color(marking.seed_color(dummy.dna.features, dummy.dna.species))
		. += list(bodies_choices_facts(zone, names, colors))

/datum/bodies_preview/proc/regions()
	. = list()
	for(var/zone in custom_sprite_present_regions(dummy))
		. += list(region_facts(zone))

/// Where a zone's paint would show. This is found by having the module draw a solid fill, which it may split over several layers.
/datum/bodies_preview/proc/region_facts(zone)
	var/zone_width = custom_marking_zone_width(zone)
	var/list/fill = custom_sprite_region_id_drawing(1, custom_sprite_body_draw_mask(dummy, zone, zone_width, wrist = FALSE), zone_width)
	var/list/images = list()
	for(var/image/drawn as anything in (fill ? overlays_of(zone, fill) : list()))
		if(PLANE_TO_TRUE(drawn.plane) != EMISSIVE_PLANE)
			images += list(region_image_facts(drawn))
	return list("zone" = zone, "images" = images)

/// The images that `drawing` would add to the dummy. They are not put on it, and the module caches none of them.
/datum/bodies_preview/proc/overlays_of(zone, list/drawing)
	var/obj/item/bodypart/limb = dummy.get_bodypart(custom_marking_zone_limb(zone))
	var/overlay_type = custom_marking_zone_overlay_type(zone)
	var/datum/bodypart_overlay/custom_marking/overlay = new overlay_type
	overlay.cache_icons = FALSE
	overlay.blocks_emissive = EMISSIVE_BLOCK_NONE
	overlay.set_drawing(drawing, limb)
	. = overlay.get_all_overlays(limb)
	qdel(overlay)

/datum/bodies_preview/proc/region_image_facts(image/drawn)
	// The body's own tile is in the middle of a wide canvas.
	var/left = (width - 32) / 2 + drawn.pixel_x + drawn.pixel_w
	var/bottom = drawn.pixel_y + drawn.pixel_z
	var/icon/mask = custom_sprite_blank_icon(width)
	mask.Blend(icon(drawn.icon, drawn.icon_state), ICON_OVERLAY, left + 1, bottom + 1)
	return list("layer" = drawn.layer, "alpha" = bodies_alpha(mask))
