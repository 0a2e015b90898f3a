// The pictures that change only when the dummy does. A guide is the picture of the dummy that shows behind the canvas.

/datum/controller/subsystem/graffiti_server
	/// The CSS class of each hairstyle in the preferences' sprite sheet, by target.
	var/list/hairstyle_icons = list()

/// The window data that strokes do not change. The dummy must be wearing `looks`, so that the guides leave out the paint that is being edited.
/datum/bodies_preview/proc/fixed_fields()
	. = list(
		"backgrounds" = custom_sprite_background_tiles(),
		"defaultBackground" = viewer?.read_preference(/datum/preference/choiced/background_state),
	)
	if(target == "markings")
		. += cover_fields()
		.["regionMarkingIcons"] = custom_sprite_marking_icons()
		.["markingSheetsKey"] = marking_sheets_key()
	else
		SSgraffiti_server.hairstyle_icons[target] ||= bodies_hairstyle_entry(target).compile_constant_data()["icons"]
		.["hairStyleIcons"] = SSgraffiti_server.hairstyle_icons[target]
	var/list/shift = lift()
	if(target == "hair")
		.["tryOnHats"] = custom_hair_try_on_ui_data(height, shift, hairstyle()?.y_offset || 0)
	// Giving a file name makes the module keep the pictures on disk, where guide_color() reads them.
	.["guides"] = custom_sprite_draw_recipes(custom_sprite_view_recipes(guide_appearance(), width, height, shift[1], shift[2]), null, "[file_prefix]_guide")

/datum/bodies_preview/proc/guide_appearance()
	if(!hide_parts || target != "markings")
		return capture()
	// Wings, tails and the like come off for this one picture. Each is noted with its limb, to be put back.
	var/list/taken_off = list()
	for(var/obj/item/bodypart/limb as anything in dummy.bodyparts)
		for(var/datum/bodypart_overlay/part as anything in limb.bodypart_overlays)
			if(custom_sprite_obstructing_overlay(part))
				taken_off[part] = limb
	for(var/part in taken_off)
		var/obj/item/bodypart/limb = taken_off[part]
		limb.remove_bodypart_overlay(part, FALSE)
	dummy.update_body_parts()
	var/mutable_appearance/captured = custom_sprite_limb_appearance(dummy)
	captured.overlays += clothes()
	for(var/part in taken_off)
		var/obj/item/bodypart/limb = taken_off[part]
		limb.add_bodypart_overlay(part, FALSE)
	dummy.update_body_parts()
	return captured

/// Which hair, parts and clothes would hide markings in the game, pixel by pixel.
/datum/bodies_preview/proc/cover_fields()
	var/list/drawn_from = list()
	var/list/covers = custom_sprite_cover_looks(dummy, drawn_from, recipient())
	var/cache_key = json_encode(drawn_from)
	var/list/zones = custom_sprite_present_regions(dummy)
	var/list/region_map = custom_sprite_region_map(dummy, zones, width)
	var/list/bounds = custom_sprite_mask_bounds(custom_sprite_region_mask(region_map), width)
	var/list/mask = list()
	for(var/view in GLOB.custom_style_directions)
		// Hands are drawn on a higher layer than the rest of the body, so less covers them.
		var/list/over_body = custom_sprite_cover_rows(covers, view, width, -BODYPARTS_LAYER, cache_key, bounds[view])
		var/list/over_hands = custom_sprite_cover_rows(covers, view, width, -BODYPARTS_HIGH_LAYER, cache_key, bounds[view])
		mask[view] = custom_sprite_merge_cover_rows(over_body, over_hands, region_map[view], zones)
	return list("coverMask" = mask, "coverParts" = custom_sprite_cover_labels(covers), "coverWorn" = custom_sprite_cover_worn(covers))

/// One pixel of a guide as "#rrggbb", or null where it is clear. `x` and `y` count from 0 at the top left.
/datum/bodies_preview/proc/guide_color(view, x, y)
	var/path = custom_sprite_picture_path("[file_prefix]_guide", view, "[width]x[height]")
	if(!fexists(path))
		return null
	var/icon/guide = custom_sprite_picture_icon(path)
	// An icon's y = 1 is its bottom row.
	var/color = guide.GetPixel(x + 1, height - y)
	return color && copytext(color, 8) != "00" ? copytext(color, 1, 8) : null
