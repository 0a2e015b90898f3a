SUBSYSTEM_DEF(graffiti)
	name = "Graffiti"
	wait = 1
	flags = SS_TICKER
	runlevels = RUNLEVEL_LOBBY | RUNLEVELS_DEFAULT
	dependencies = list(/datum/controller/subsystem/mapping, /datum/controller/subsystem/atoms)
	/// The server's name for this round. Null whenever the server is not running.
	var/round_id
	var/library_loaded = FALSE
	/// Events from before the server started. Null once it has been tried.
	var/list/early_events = list()
	/// Effects not yet carried out, oldest first.
	var/list/pending = list()
	var/draining = FALSE
	/// Handle, as text, to the window that has it.
	var/list/editors = list()
	var/next_check = 0

/datum/controller/subsystem/graffiti/Initialize()
	var/list/backlog = early_events
	early_events = null
	var/list/settings = settings()
	var/list/reply
	try
		reply = aphelion_graffiti_init(settings)
	catch(var/exception/failure)
		halt("the library did not load ([failure])")
		return SS_INIT_FAILURE
	library_loaded = TRUE
	if(reply["error"])
		halt(reply["error"]["message"])
		return SS_INIT_FAILURE
	// Its effects are the logs of a round that ended with no shutdown.
	var/list/started = receive(reply)
	round_id = started["round"]
	for(var/list/event as anything in backlog)
		send(event)
	RegisterSignal(SSdcs, COMSIG_GLOB_CLIENT_CONNECT, PROC_REF(on_connect))
	for(var/client/player as anything in GLOB.clients)
		on_connect(SSdcs, player)
	return SS_INIT_SUCCESS

/// The server outlives a restart of the master controller, and starting it again would reset it.
/datum/controller/subsystem/graffiti/Recover()
	flags |= SS_NO_INIT
	initialized = SSgraffiti.initialized
	round_id = SSgraffiti.round_id
	library_loaded = SSgraffiti.library_loaded
	early_events = SSgraffiti.early_events
	editors = SSgraffiti.editors
	RegisterSignal(SSdcs, COMSIG_GLOB_CLIENT_CONNECT, PROC_REF(on_connect))

/datum/controller/subsystem/graffiti/fire(resumed)
	if(world.time >= next_check)
		next_check = world.time + GRAFFITI_CHECK_INTERVAL
		check()
	while(round_id)
		var/list/result = receive(aphelion_graffiti_poll(GRAFFITI_DIGITS(world.time)))
		if(isnull(result?["next"]) || result["next"] > 0 || TICK_CHECK)
			return

/datum/controller/subsystem/graffiti/Shutdown()
	// Even a halted server may have threads, and none may outlive the library.
	round_id = null
	if(library_loaded)
		receive(aphelion_graffiti_shutdown())

/// What the server is started with.
/datum/controller/subsystem/graffiti/proc/settings()
	return list("data" = GRAFFITI_DATA_FOLDER)

/// Reports what the game has no signal for. Runs every GRAFFITI_CHECK_INTERVAL.
/datum/controller/subsystem/graffiti/proc/check()
	return

/// Tells the server of an event and carries out its effects, which are also returned.
/datum/controller/subsystem/graffiti/proc/send(list/event)
	if(!round_id)
		return null
	event["round"] = round_id
	event["time"] = GRAFFITI_DIGITS(world.time)
	var/list/result = receive(aphelion_graffiti_handle(event))
	return result?["effects"]

/// Carries out a reply's effects and returns its result, or null for a refusal.
/datum/controller/subsystem/graffiti/proc/receive(list/reply)
	var/list/error = reply["error"]
	if(error)
		if(error["code"] != "not_running")
			stack_trace("aphelion-graffiti: [error["message"]] ([error["code"]])")
		else if(round_id)
			halt(error["message"])
		return null
	var/list/result = reply["ok"]
	pending += result["effects"]
	// A nested event's effects wait their turn, or an older update could land on top of a newer one.
	if(draining)
		return result
	draining = TRUE
	for(var/index = 1; index <= length(pending); index++)
		// Under a caller's own try, a runtime would otherwise leave `draining` set for good.
		try
			graffiti_carry_out(pending[index])
		catch(var/exception/failure)
			stack_trace("aphelion-graffiti: an effect failed: [failure]")
	pending.Cut()
	draining = FALSE
	return result

/// Lets the round go on without the library. Paint that is showing stays.
/datum/controller/subsystem/graffiti/proc/halt(reason)
	round_id = null
	log_game("aphelion-graffiti is off for this round: [reason]")
	message_admins("aphelion-graffiti is off for this round: [html_encode(reason)]")
	for(var/key in editors.Copy())
		qdel(editors[key])

/datum/controller/subsystem/graffiti/proc/on_connect(datum/source, client/player)
	SIGNAL_HANDLER
	send(list("type" = "connected", "ckey" = player.ckey))

/client/Destroy()
	SSgraffiti?.send(list("type" = "disconnected", "ckey" = ckey))
	return ..()
