// The pixels of a base look alone, which a player can copy into their drawing.

/// One view of the base look, at the canvas's size. Null for facial hair, which the module cannot draw alone.
/datum/bodies_preview/proc/base_facts(view)
	if(!dummy || target == "facial_hair")
		return null
	// The dummy may be wearing a style that the player is only trying.
	wear(looks, show_gradient)
	var/list/pixels = target == "hair" ? base_hair_pixels(view) : base_marking_pixels(view)
	return pixels && list("pixels" = pixels)

/datum/bodies_preview/proc/base_hair_pixels(view)
	var/obj/item/bodypart/head/head = dummy.get_bodypart(BODY_ZONE_HEAD)
	var/icon/hair = head?.custom_sprite_copy_base_hair(text2num(view), width, height, lift())
	return hair && graffiti_icon_pixels(hair, SOUTH)

/// Limbs overlap, so each pixel comes from the zone that a drawing there would be saved to.
/datum/bodies_preview/proc/base_marking_pixels(view)
	var/list/zones = custom_sprite_present_regions(dummy)
	var/list/region_map = custom_sprite_region_map(dummy, zones, width)
	var/list/icons = list()
	for(var/zone in zones)
		icons[zone] = base_marking_icon(zone, view)
	var/list/pixels = new(width * height)
	for(var/y in 0 to height - 1)
		for(var/x in 0 to width - 1)
			var/zone = custom_sprite_region_owner(region_map[view], zones, x, y)
			var/icon/markings = zone && icons[zone]
			pixels[y * width + x + 1] = markings?.GetPixel(x + 1, height - y)
	return pixels

/// Null if the zone shows no base markings.
/datum/bodies_preview/proc/base_marking_icon(zone, view)
	var/list/markings = base_marking_images(zone)
	if(!length(markings))
		return null
	var/image/stack = image('icons/blanks/32x32.dmi', "nothing")
	stack.overlays = markings
	return custom_sprite_flat_icon(stack, text2num(view), width, height)

/// A zone's base markings, opaque and unlit. A marking with no icon state for this limb is left out, as BYOND would draw another state in its place.
/datum/bodies_preview/proc/base_marking_images(zone)
	. = list()
	if(zone in GLOB.body_markings_per_limb)
		var/obj/item/bodypart/limb = dummy.get_bodypart(custom_marking_zone_limb(zone))
		limb.append_base_marking_overlays(., zone, FALSE, 255)
	for(var/mutable_appearance/marking as anything in .)
		if(!marking.icon || !icon_exists(marking.icon, marking.icon_state))
			. -= marking
