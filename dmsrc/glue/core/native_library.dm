// Finds the native library, and checks that it speaks the same protocol as these files.

/datum/controller/subsystem/graffiti_server
	var/found_library

/// A library beside the .dmb comes first, as that is where a deployment builds one.
/datum/controller/subsystem/graffiti_server/proc/library_path()
	if(found_library)
		return found_library
	var/file_name = world.system_type == UNIX ? "libaphelion_graffiti.so" : "aphelion_graffiti.dll"
	var/list/folders = list(".", "./[GRAFFITI_FOLDER]")
#ifdef UNIT_TESTS
	// The game's CI runs a copy of the .dmb from a folder inside the checkout.
	folders += "../[GRAFFITI_FOLDER]"
#endif
	for(var/folder in folders)
		if(fexists("[folder]/[file_name]"))
			found_library = "[folder]/[file_name]"
			return found_library
	return file_name

/// Why the native library cannot be used, or null.
/datum/controller/subsystem/graffiti_server/proc/library_problem()
	var/list/version
	var/protocol = 0
	try
		version = aphelion_graffiti_version()
		// A library from before protocols were numbered has no such export, and throws.
		var/list/reply = aphelion_graffiti_protocol()
		protocol = reply["ok"]
	catch(var/exception/failure)
		if(!version)
			return "the library did not load from [APHELION_GRAFFITI_LIBRARY] ([failure])"
	if(protocol == APHELION_GRAFFITI_PROTOCOL)
		return null
	var/age = protocol < APHELION_GRAFFITI_PROTOCOL ? "older" : "newer"
	return "the library (release [version["ok"]], protocol [protocol]) is [age] than its DM files (release [APHELION_GRAFFITI_VERSION], protocol [APHELION_GRAFFITI_PROTOCOL]). Copy both from one build, and restart DreamDaemon"
