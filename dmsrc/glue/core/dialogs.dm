// Dialogs, uploads and downloads. Each dialog is answered even if the player has gone, so that the server stops waiting.

/proc/graffiti_ask_color(ckey, handle, initial_color)
	var/mob/user = graffiti_find_mob(ckey)
	// The picker takes no alpha.
	var/chosen = user && tgui_color_picker(user, "Choose a color.", "Color", copytext(initial_color, 1, 8))
	SSgraffiti_server.send(list("type" = "color_chosen", "ckey" = ckey, "handle" = handle, "color" = chosen || null))

/proc/graffiti_ask_file(ckey)
	var/client/player = GLOB.directory[ckey]
	var/upload
	if(player)
		upload = input(player, "Choose a file to import.", "Import") as file|null
	// One path serves everyone, as nothing sleeps from here on. If the copy fails, the server says it cannot read it.
	var/path = "tmp/graffiti_upload.json"
	fdel(path)
	if(upload)
		fcopy(upload, path)
	SSgraffiti_server.send(list("type" = "uploaded", "ckey" = ckey, "path" = upload ? path : null))
	fdel(path)

/proc/graffiti_download(ckey, name, text)
	var/client/player = GLOB.directory[ckey]
	if(!player)
		return
	// The name comes from a player's text, so it is never used as a path. It is only what the save dialog suggests.
	var/path = "tmp/graffiti_download.json"
	rustg_file_write(text, path)
	DIRECT_OUTPUT(player, ftp(file(path), name))
	fdel(path)
