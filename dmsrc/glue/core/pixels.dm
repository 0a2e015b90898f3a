/// The colours of an icon's first frame, row by row from the top left. A transparent pixel is null.
/proc/graffiti_icon_pixels(icon/source, dir)
	var/width = source.Width()
	var/height = source.Height()
	var/list/pixels = new(width * height)
	for(var/row in 0 to height - 1)
		for(var/column in 1 to width)
			// An icon's y = 1 is its bottom row.
			pixels[row * width + column] = source.GetPixel(column, height - row, dir = dir)
	return pixels
