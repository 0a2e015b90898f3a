// Small helpers, and the unit tests' base type. _macros.dm explains the marks.

// code/__HELPERS/logging/, code/__HELPERS/text.dm [use]; get() is in code/__HELPERS/ [upstream]
/proc/key_name(whom, include_link = null, include_name = TRUE)
/proc/key_name_admin(whom, include_name = TRUE)
/proc/repeat_string(times, string = "")
/proc/get(atom/loc, type)
/mob/living/silicon/robot

// code/modules/unit_tests/unit_test.dm [fork]
#ifdef UNIT_TESTS
/datum/unit_test
/datum/unit_test/proc/Run()
/datum/unit_test/proc/Fail(reason = "No reason", file = "OUTDATED_TEST", line = 1)
#endif

// modular_aphelion/modules/graffiti/code/piece.dm [fork], for a game that keeps that module and adopts only the pixel work
/proc/graffiti_art_decode(list/art)
