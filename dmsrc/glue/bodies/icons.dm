// Converts between BYOND's icons and the native library's pixels.

/datum/controller/subsystem/graffiti_server
	/// Icon files, by the hash of their drawing.
	var/list/drawing_icons = list()
	/// The results of bodies_alpha(), by the mask's icon file.
	var/list/mask_alphas = list()

/// A stored drawing as an icon file, or null if the native library refuses it. Each state has four directions. The states are "paint", "glow" and
/// "blocker", then "paint_1" and so on for each appendage. A tint is baked in. Nothing is clipped to a limb or a hat.
/proc/bodies_drawing_icon(list/drawing)
	var/list/icons = SSgraffiti_server.drawing_icons
	var/key = md5(json_encode(drawing))
	if(icons[key])
		return icons[key]
	// One path serves every drawing, as fcopy_rsc() takes its copy at once.
	var/path = "tmp/bodies_drawing.dmi"
	var/list/reply = aphelion_graffiti_drawing_icons(drawing, path)
	if(reply["error"])
		graffiti_log_fault(reply["error"]["message"])
		return null
	. = custom_sprite_cache_put(icons, key, fcopy_rsc(file(path)), BODIES_CACHE_SIZE)
	fdel(path)

/// A mask's alpha in each of the four views, as two hex digits a pixel. Cached, as each mask costs 4,096 GetPixel() calls or more.
/proc/bodies_alpha(icon/mask)
	var/list/masks = SSgraffiti_server.mask_alphas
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
	return custom_sprite_cache_put(masks, resource, views, BODIES_CACHE_SIZE)
