// Not plain `graffiti`, which a game that takes only hair and markings still has of its own.
SUBSYSTEM_DEF(graffiti_server)
	name = "Graffiti Server"
	wait = 1
	flags = SS_TICKER
	runlevels = RUNLEVEL_LOBBY | RUNLEVELS_DEFAULT
	dependencies = list(/datum/controller/subsystem/mapping, /datum/controller/subsystem/atoms)
	/// The server's name for this round. Null whenever the server is not running.
	var/round_id
	/// Whether the library may have threads, which a halted server still can.
	var/library_loaded = FALSE
	/// Events from before the server started. Null once it has been tried.
	var/list/early_events = list()
	/// Effects not yet carried out, oldest first.
	var/list/pending = list()
	var/draining = FALSE
	/// Handle, as text, to the window that has it.
	var/list/editors = list()
	var/next_check = 0

/datum/controller/subsystem/graffiti_server/Initialize()
	var/list/backlog = early_events
	early_events = null
	var/list/settings = settings()
	var/list/version
	try
		version = aphelion_graffiti_version()
	catch(var/exception/failure)
		halt("the library did not load ([failure])")
		return SS_INIT_FAILURE
	if(version["ok"] != APHELION_GRAFFITI_VERSION)
		halt("the library is release [version["ok"]], and its DM files are [APHELION_GRAFFITI_VERSION]. Copy both, and restart DreamDaemon")
		return SS_INIT_FAILURE
	library_loaded = TRUE
	var/list/reply = aphelion_graffiti_init(settings)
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
/datum/controller/subsystem/graffiti_server/Recover()
	flags |= SS_NO_INIT
	initialized = SSgraffiti_server.initialized
	round_id = SSgraffiti_server.round_id
	library_loaded = SSgraffiti_server.library_loaded
	early_events = SSgraffiti_server.early_events
	editors = SSgraffiti_server.editors
	RegisterSignal(SSdcs, COMSIG_GLOB_CLIENT_CONNECT, PROC_REF(on_connect))

/datum/controller/subsystem/graffiti_server/fire(resumed)
	if(world.time >= next_check)
		next_check = world.time + GRAFFITI_CHECK_INTERVAL
		check()
	while(round_id)
		var/list/result = receive(aphelion_graffiti_poll(GRAFFITI_DIGITS(world.time)))
		if(isnull(result?["next"]) || result["next"] > 0 || TICK_CHECK)
			return

/datum/controller/subsystem/graffiti_server/Shutdown()
	round_id = null
	if(library_loaded)
		library_loaded = FALSE
		receive(aphelion_graffiti_shutdown())

/// A hard reboot, or one that the host asks for, shuts no subsystem down.
/world/Reboot(reason = 0, fast_track = FALSE)
	SSgraffiti_server?.Shutdown()
	return ..()

/// Nor does closing DreamDaemon.
/world/Del()
	SSgraffiti_server?.Shutdown()
	return ..()

/// What the server is started with.
/datum/controller/subsystem/graffiti_server/proc/settings()
	return list("data" = GRAFFITI_DATA_FOLDER)

/// Reports what the game has no signal for. Runs every GRAFFITI_CHECK_INTERVAL.
/datum/controller/subsystem/graffiti_server/proc/check()
	return

/// Tells the server of an event and carries out its effects, which are also returned.
/datum/controller/subsystem/graffiti_server/proc/send(list/event)
	if(!round_id)
		return null
	event["round"] = round_id
	event["time"] = GRAFFITI_DIGITS(world.time)
	var/list/result = receive(aphelion_graffiti_handle(event))
	return result?["effects"]

/// As send(), for an event that must not be missed if the server has yet to start.
/datum/controller/subsystem/graffiti_server/proc/send_or_keep(list/event)
	if(isnull(early_events))
		send(event)
	else
		early_events += list(event)

/// Carries out a reply's effects and returns its result, or null for a refusal.
/datum/controller/subsystem/graffiti_server/proc/receive(list/reply)
	var/list/error = reply["error"]
	if(error)
		if(error["code"] != "not_running")
			graffiti_log_fault("[error["message"]] ([error["code"]])", null)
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
			graffiti_log_fault("an effect failed", failure)
	pending.Cut()
	draining = FALSE
	return result

/// Not stack_trace(), which under a try would throw, and skip the answer that the server is waiting for.
/proc/graffiti_log_fault(text, exception/cause)
	log_runtime(cause ? "aphelion-graffiti: [text]: [cause] at [cause.file]:[cause.line]" : "aphelion-graffiti: [text]")

/// Lets the round go on without the library. Paint that is showing stays.
/datum/controller/subsystem/graffiti_server/proc/halt(reason)
	round_id = null
	log_game("aphelion-graffiti is off for this round: [reason]")
	message_admins("aphelion-graffiti is off for this round: [html_encode(reason)]")
	for(var/key in editors.Copy())
		qdel(editors[key])

/datum/controller/subsystem/graffiti_server/proc/on_connect(datum/source, client/player)
	SIGNAL_HANDLER
	send(list("type" = "connected", "ckey" = player.ckey))

/client/Destroy()
	SSgraffiti_server?.send(list("type" = "disconnected", "ckey" = ckey))
	return ..()
