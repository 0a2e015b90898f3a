/// The colours of an icon's first frame, from the top left, with null for none.
/proc/graffiti_icon_pixels(icon/look, dir)
	var/width = look.Width()
	var/height = look.Height()
	var/list/pixels = new(width * height)
	for(var/row in 0 to height - 1)
		for(var/column in 1 to width)
			// An icon's y = 1 is its bottom row.
			pixels[row * width + column] = look.GetPixel(column, height - row, dir = dir)
	return pixels
