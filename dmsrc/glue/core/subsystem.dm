// Not named `graffiti`, as a game that adopts only hair and markings still has its own subsystem of that name.
SUBSYSTEM_DEF(graffiti_server)
	name = "Graffiti Server"
	wait = 1
	ss_flags = SS_TICKER
	// A subsystem does not fire until its whole stage has initialised. In an earlier stage, editors would open and then wait for the rest of start-up.
	init_stage = INITSTAGE_MAX
	runlevels = RUNLEVEL_LOBBY | RUNLEVELS_DEFAULT
	dependencies = list(/datum/controller/subsystem/mapping, /datum/controller/subsystem/atoms)
	/// The id that the server gave this round. Null whenever the server is not running.
	var/round_id
	/// Whether the native library needs shutting down. Its threads can be running even after halt().
	var/library_loaded = FALSE
	/// Events to send once the server starts. Null after Initialize(), whether or not the server started.
	var/list/early_events = list()
	/// Effects to carry out, oldest first. The first `carried_out` of them have been started.
	var/list/pending = list()
	var/carried_out = 0
	var/draining = FALSE
	/// Each open editor's or mirror's window, by handle as text.
	var/list/windows_by_handle = list()
	var/next_check = 0

/datum/controller/subsystem/graffiti_server/Initialize()
	var/list/backlog = early_events
	early_events = null
	var/problem = library_problem()
	if(problem)
		halt(problem)
		return SS_INIT_FAILURE
	library_loaded = TRUE
	var/list/reply = aphelion_graffiti_init(settings())
	if(reply["error"])
		halt(reply["error"]["message"])
		return SS_INIT_FAILURE
	// This reply's effects are the logs of an earlier round that ended with no shutdown.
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
	ss_flags |= SS_NO_INIT
	initialized = SSgraffiti_server.initialized
	round_id = SSgraffiti_server.round_id
	library_loaded = SSgraffiti_server.library_loaded
	early_events = SSgraffiti_server.early_events
	windows_by_handle = SSgraffiti_server.windows_by_handle
	RegisterSignal(SSdcs, COMSIG_GLOB_CLIENT_CONNECT, PROC_REF(on_connect))

/datum/controller/subsystem/graffiti_server/fire(resumed)
	// drain() never sleeps, so `draining` is still set here only if a runtime error under some caller's try cut it short.
	draining = FALSE
	drain()
	if(world.time >= next_check)
		next_check = world.time + GRAFFITI_CHECK_INTERVAL
		check()
	var/tick_limit = TICK_USAGE + GRAFFITI_TICK_SHARE
	while(round_id)
		var/list/result = receive(aphelion_graffiti_poll(GRAFFITI_DIGITS(world.time)))
		if(isnull(result?["next"]) || result["next"] > 0 || TICK_USAGE > tick_limit || TICK_CHECK)
			return

/datum/controller/subsystem/graffiti_server/Shutdown()
	round_id = null
	if(library_loaded)
		library_loaded = FALSE
		receive(aphelion_graffiti_shutdown())

/// A hard reboot, or one asked for from outside the game, does not shut subsystems down.
/world/Reboot(reason = 0, fast_track = FALSE)
	SSgraffiti_server?.Shutdown()
	return ..()

/// Closing DreamDaemon does not shut subsystems down either.
/world/Del()
	SSgraffiti_server?.Shutdown()
	return ..()

/// The settings that the server is started with. Graffiti and bodies each add their own.
/datum/controller/subsystem/graffiti_server/proc/settings()
	return list("data" = GRAFFITI_DATA_FOLDER)

/// Reports what the game has no signal for. Runs every GRAFFITI_CHECK_INTERVAL.
/datum/controller/subsystem/graffiti_server/proc/check()
	return

/// Sends an event and carries out its effects. Returns the effects, or null if the server is not running or refused the event.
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
			graffiti_log_fault("[error["message"]] ([error["code"]])")
		else if(round_id)
			halt(error["message"])
		return null
	var/list/result = reply["ok"]
	pending += result["effects"]
	drain()
	return result

/// Carries out the pending effects. There is no try here, because under a try a harmless stack_trace() in the game's code would abandon an effect
/// half done.
/datum/controller/subsystem/graffiti_server/proc/drain()
	// A nested event's effects wait their turn, or an older update could land on top of a newer one.
	if(draining)
		return
	draining = TRUE
	while(carried_out < length(pending))
		carried_out++
		graffiti_carry_out(pending[carried_out])
	pending.Cut()
	carried_out = 0
	draining = FALSE

/// Stops using the server for the rest of the round, and closes its windows. Paint that is showing stays.
/datum/controller/subsystem/graffiti_server/proc/halt(reason)
	round_id = null
	log_game("aphelion-graffiti is off for this round: [reason]")
	message_admins("aphelion-graffiti is off for this round: [html_encode(reason)]")
	for(var/key in windows_by_handle.Copy())
		qdel(windows_by_handle[key])

/datum/controller/subsystem/graffiti_server/proc/on_connect(datum/source, client/player)
	SIGNAL_HANDLER
	send(list("type" = "connected", "ckey" = player.ckey))

/client/Destroy(force)
	SSgraffiti_server?.send(list("type" = "disconnected", "ckey" = ckey))
	return ..()
