// Between BYOND's icons and the library's pixels.

/// A stored drawing as an icon file, or null if the library refuses it. Its states have four directions: "paint", "glow" and
/// "blocker", then "paint_1" and so on for each appendage. A tint is baked in. Nothing is clipped to a limb or a hat.
/proc/bodies_drawing_icon(list/drawing)
	var/static/list/icons = list()
	var/key = md5(json_encode(drawing))
	if(icons[key])
		return icons[key]
	// One path serves every drawing, as fcopy_rsc() takes its copy at once.
	var/path = "tmp/bodies_drawing.dmi"
	var/list/reply = aphelion_graffiti_drawing_icons(drawing, path)
	if(reply["error"])
		graffiti_log_fault("[reply["error"]["message"]]", null)
		return null
	. = bodies_remember(icons, key, fcopy_rsc(file(path)))
	fdel(path)

/proc/bodies_remember(list/cache, key, value)
	if(length(cache) >= BODIES_CACHE_SIZE)
		cache.Cut(1, 2)
	cache[key] = value
	return value

/// Four views of alpha in hex. Kept by content, as each mask costs 4,096 GetPixel() calls or more.
/proc/bodies_alpha(icon/mask)
	var/static/list/masks = list()
	var/resource = fcopy_rsc(mask)
	if(masks[resource])
		return masks[resource]
	var/list/views = list()
	for(var/dir in list(SOUTH, NORTH, EAST, WEST))
		var/list/digits = list()
		for(var/color in graffiti_icon_pixels(mask, dir))
			// GetPixel() leaves the alpha off an opaque colour.
			digits += color ? (copytext(color, 8) || "ff") : "00"
		views += jointext(digits, "")
	return bodies_remember(masks, resource, views)

/proc/bodies_base_facts(icon/base)
	return list("pixels" = graffiti_icon_pixels(base, SOUTH))
