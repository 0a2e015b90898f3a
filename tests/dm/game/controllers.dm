// Datums, the master controller and its subsystems.

// code/datums/datum.dm, signals.dm, elements/_element.dm, callback.dm, weakrefs.dm [use]
/datum
	var/gc_destroyed
	var/list/_status_traits
/datum/proc/Destroy(force = FALSE)
	SHOULD_CALL_PARENT(TRUE)
	SHOULD_NOT_SLEEP(TRUE)
/datum/proc/RegisterSignal(datum/target, signal_type, proctype, override = FALSE)
/datum/proc/RegisterSignals(datum/target, list/signal_types, proctype, override = FALSE) // [upstream]
/datum/proc/_AddElement(...)
/datum/proc/_RemoveElement(...)
/datum/element/art
/datum/callback/New(thingtocall, proctocall, ...)
/datum/weakref/proc/resolve()
/proc/WEAKREF(datum/input)
/proc/qdel(datum/to_delete, force = FALSE)
/proc/_addtimer(datum/callback/callback, wait = 0, flags = 0, datum/controller/subsystem/timer_subsystem)
/proc/stoplag(initial_delay)
	STAND_IN_SLEEPS

// code/controllers/{controller,master,globals}.dm, configuration/ [use]
/datum/controller
	var/name
/datum/controller/proc/Initialize()
/datum/controller/proc/Shutdown()
/datum/controller/proc/Recover()
/datum/config_entry/flag
/datum/controller/global_vars
	var/list/clients
	var/list/directory
	var/list/preferences_datums
	var/list/preference_entries
	var/list/body_markings
	var/list/body_markings_per_limb
	var/list/custom_marking_zone_labels
	var/list/custom_style_hair_preferences
	var/list/custom_hair_try_on_hats
var/global/datum/controller/global_vars/GLOB

// code/controllers/subsystem.dm [fork]
/datum/controller/subsystem
	var/list/dependencies = list()
	var/wait = 20
	var/ss_flags = NONE
	var/init_stage
	var/initialized = FALSE
	var/runlevels = RUNLEVELS_DEFAULT
/datum/controller/subsystem/proc/fire(resumed = FALSE)

// code/controllers/subsystem/{dcs,atoms,mapping}.dm, persistence/ [use]; tgui.dm, sprite_accessories.dm [fork]
/datum/controller/subsystem/processing/dcs
var/global/datum/controller/subsystem/processing/dcs/SSdcs
SUBSYSTEM_DEF(atoms)
SUBSYSTEM_DEF(persistence)
/datum/controller/subsystem/persistence/proc/collect_data()
SUBSYSTEM_DEF(mapping)
	var/datum/map_config/current_map
/datum/controller/subsystem/mapping/proc/levels_by_trait(trait)
/datum/map_config
	var/map_name
	var/map_path
SUBSYSTEM_DEF(accessories)
	var/list/hairstyles_list
	var/list/facial_hairstyles_list
	var/list/hair_gradients_list
	var/list/facial_hair_gradients_list
	var/list/hair_masks_list
/datum/sprite_accessory
	var/locked = FALSE
SUBSYSTEM_DEF(tgui)
/datum/controller/subsystem/tgui/proc/try_update_ui(mob/user, datum/src_object, datum/tgui/ui)
/datum/controller/subsystem/tgui/proc/get_open_ui(mob/user, datum/src_object)
/datum/controller/subsystem/tgui/proc/update_uis(datum/src_object)
/datum/controller/subsystem/tgui/proc/close_uis(datum/src_object)
