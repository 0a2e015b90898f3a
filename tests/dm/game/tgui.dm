// Windows, dialogs and their assets.

// code/modules/tgui/{external,tgui,tgui_window}.dm [fork]
/datum/proc/ui_interact(mob/user, datum/tgui/ui)
/datum/proc/ui_data(mob/user)
/datum/proc/ui_static_data(mob/user)
/datum/proc/ui_act(action, list/params, datum/tgui/ui, datum/ui_state/state)
	SHOULD_CALL_PARENT(TRUE)
/datum/proc/ui_assets(mob/user)
/datum/proc/ui_status(mob/user, datum/ui_state/state)
/datum/proc/ui_close(mob/user)
	SIGNAL_HANDLER
/datum/ui_state
/datum/tgui_window
	var/id
/datum/tgui
	var/mob/user
	var/datum/tgui_window/window
	var/window_key
	var/initialized = FALSE
	var/status = UI_INTERACTIVE
/datum/tgui/New(mob/user, datum/src_object, interface, title, ui_x, ui_y)
/datum/tgui/proc/open()
	STAND_IN_SLEEPS
/datum/tgui/proc/close(can_be_suspended = TRUE)
/datum/tgui/proc/set_autoupdate(autoupdate)
/datum/tgui/proc/send_asset(datum/asset/asset)
/datum/tgui/proc/send_full_update(custom_data, force, always_instant)
/datum/tgui/proc/send_update(custom_data, force)

// code/modules/tgui_input/, asset_cache/ [use]
/proc/tgui_alert(mob/user, message = "", title, list/buttons, timeout = 0, autofocus = TRUE, ui_state)
	STAND_IN_SLEEPS
/proc/tgui_input_list(mob/user, message, title = "Select", list/items, default, timeout = 0, ui_state)
	STAND_IN_SLEEPS
/proc/tgui_color_picker(mob/user, message, title, default)
	STAND_IN_SLEEPS
/proc/get_asset_datum(type)
/datum/asset/spritesheet_batched/preferences
/datum/asset/spritesheet_batched/species_full/body
/datum/asset/simple/markings_room
