// An admin verb that checks what only real BYOND can show: that the native library loads, and that text, JSON and icons cross intact.

/// The hash of the test piece's art. Stored maps name their art by such hashes, so this one must never change.
#define GRAFFITI_TEST_HASH "dfb8008c48fd821254c6be4f72e292bc"

/// The colour of the test icon's one pixel.
#define GRAFFITI_TEST_COLOR "#aa5500"

ADMIN_VERB(graffiti_self_test, R_DEBUG, "Test Graffiti Library", "Check that the aphelion-graffiti library works on this server.", ADMIN_CATEGORY_DEBUG)
	var/list/problems = SSgraffiti_server.self_test()
	for(var/problem in problems)
		to_chat(user, span_warning("aphelion-graffiti failed its self-test: [html_encode(problem)]."))
	if(!length(problems))
		to_chat(user, span_notice("aphelion-graffiti [APHELION_GRAFFITI_VERSION] passed its self-test."))

#ifdef UNIT_TESTS
/datum/unit_test/aphelion_graffiti

/datum/unit_test/aphelion_graffiti/Run()
	for(var/problem in SSgraffiti_server.self_test())
		Fail(problem, __FILE__, __LINE__)
#endif

/// Runs every check, and returns a phrase for each problem. It changes no player's data, so it is safe in a live round.
/datum/controller/subsystem/graffiti_server/proc/self_test()
	var/unusable = library_problem()
	if(unusable)
		return list(unusable)
	// A check that stops on a runtime must count as failed, so each runs under a try.
	var/list/problems = list()
	for(var/check_name in list(PROC_REF(version_problem), PROC_REF(hash_problem), PROC_REF(json_problem), PROC_REF(icon_problem)))
		try
			var/problem = call(src, check_name)()
			if(problem)
				problems += problem
		catch(var/exception/failure)
			problems += "[check_name]() stopped: [failure]"
	if(!round_id)
		problems += "the server is not running. The game log says why"
	return problems

/// The result in a reply from the native library. Throws if the reply is an error.
/datum/controller/subsystem/graffiti_server/proc/test_result(list/reply)
	var/list/error = reply["error"]
	if(error)
		throw EXCEPTION(error["message"])
	return reply["ok"]

/datum/controller/subsystem/graffiti_server/proc/version_problem()
	var/version = test_result(aphelion_graffiti_version())
	if(version != APHELION_GRAFFITI_VERSION)
		return "the library is release [version], and its DM files are [APHELION_GRAFFITI_VERSION]"

/// The test piece has three layers, one of them glowing and two translucent.
/datum/controller/subsystem/graffiti_server/proc/hash_problem()
	var/list/piece = json_decode(@'{"format":"aphelion-graffiti","version":1,"name":"Pinned","description":"","width":32,"palette":["#ff0000","#00ff0080","#ffffffc0"],"layers":[{"name":"Red","glow":0,"grid":"rf1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f0f0f0f040"},{"name":"Green","glow":1,"grid":"rf0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f010f2f2f2f2f2f2f2f2f2f2f2f2f2f2f2f2f212f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f020"},{"name":"White","glow":0,"grid":"rf0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f090f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f313f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f090"}]}')
	var/list/flattened = test_result(aphelion_graffiti_flatten(piece))
	if(flattened["hash"] != GRAFFITI_TEST_HASH)
		return "the test piece's hash is [flattened["hash"]], and not [GRAFFITI_TEST_HASH]"

/// The sample comes in through json_decode() and goes back through json_encode(), as every window's data does.
/datum/controller/subsystem/graffiti_server/proc/json_problem()
	var/list/sample = test_result(aphelion_graffiti_json_sample())
	var/list/reply = aphelion_graffiti_json_check(sample)
	var/list/error = reply["error"]
	return error?["message"]

/// Graffiti, its sheets and drawings all come from one DMI writer. This drawing is one pixel, at the top left of the front view.
/datum/controller/subsystem/graffiti_server/proc/icon_problem()
	var/path = "tmp/graffiti_self_test.dmi"
	var/list/drawing = list("version" = 1, "palette" = list(GRAFFITI_TEST_COLOR), "dirs" = list("2" = "f1[repeat_string(1023, "0")]"))
	test_result(aphelion_graffiti_drawing_icons(drawing, path))
	var/resource = fcopy_rsc(file(path))
	fdel(path)
	var/states = jointext(icon_states(resource), ", ")
	if(states != "paint, glow, blocker")
		return "the test icon has the states ([states]), and not paint, glow and blocker"
	var/icon/paint = icon(resource, "paint")
	if(paint.GetPixel(1, 32, dir = SOUTH) != GRAFFITI_TEST_COLOR || paint.GetPixel(2, 32, dir = SOUTH) || paint.GetPixel(1, 32, dir = NORTH))
		return "the test icon's pixels are not where the library put them"

#undef GRAFFITI_TEST_HASH
#undef GRAFFITI_TEST_COLOR
