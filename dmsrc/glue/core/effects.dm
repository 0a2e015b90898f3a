/// Carries out one effect. An effect that sleeps continues on its own, and never holds up the next.
/proc/graffiti_carry_out(list/effect)
	set waitfor = FALSE
	switch(effect["type"])
		if("log")
			SSgraffiti_server.write_log(effect["text"], effect["admins"], effect["deed"])
		if("chat")
			to_chat(graffiti_find_mob(effect["ckey"]), span_warning(effect["text"]))
		if("stop_action")
			SSgraffiti_server.stop_action(effect["handle"])
		if("close")
			graffiti_close_window(effect["ckey"], effect["window"])
		if("update")
			SSgraffiti_server.update_window(effect["ckey"], effect["window"], effect["data"], effect["static_data"])
		if("ask_color")
			graffiti_ask_color(effect["ckey"], effect["handle"], effect["initial"])
		if("store_swatches")
			graffiti_store_account_swatches(GLOB.directory[effect["ckey"]], effect["swatches"])
		if("ask_file")
			graffiti_ask_file(effect["ckey"])
		if("download")
			graffiti_download(effect["ckey"], effect["name"], effect["text"])
		else
			SSgraffiti_server.carry_out(effect)

/// Carries out an effect that belongs to one half. Graffiti and bodies each override this.
/datum/controller/subsystem/graffiti_server/proc/carry_out(list/effect)
	return

/// Cancels the timed action with this handle.
/datum/controller/subsystem/graffiti_server/proc/stop_action(handle)
	return

/proc/graffiti_find_mob(ckey)
	var/client/player = GLOB.directory[ckey]
	return player?.mob
