/// A preview body, and how it is to be drawn. The game's picture procs are handed one, and may add vars to it.
/datum/bodies_sitting
	/// "hair", "facial_hair" or "markings".
	var/target
	var/mob/living/carbon/human/dummy/dummy
	/// Of the player who sees the pictures.
	var/datum/preferences/viewer
	/// Of the player whose character it is. Null if nobody controls the recipient.
	var/datum/preferences/owner
	/// Null in character setup.
	var/recipient_id
	/// The canvas's columns, which stay as they are if the body changes. Null while `dummy` is to decide them.
	var/width
	/// The canvas's rows.
	var/height = 32
	var/hide_parts = FALSE
	var/hide_underwear = FALSE
	var/show_gradient = TRUE
	/// Whether the recipient's look or clothes have changed since this was last cleared.
	var/stale = FALSE

/datum/bodies_sitting/New(ckey, target, recipient_id)
	src.target = target
	src.recipient_id = recipient_id
	viewer = GLOB.preferences_datums[ckey]
	var/mob/living/carbon/human/recipient = recipient()
	owner = recipient_id ? recipient?.client?.prefs : viewer
	if(recipient)
		RegisterSignals(recipient, list(COMSIG_CARBON_APPLY_OVERLAY, COMSIG_CARBON_REMOVE_OVERLAY), PROC_REF(on_overlay))

/datum/bodies_sitting/Destroy()
	QDEL_NULL(dummy)
	viewer = null
	owner = null
	return ..()

/// The person in the salon, whose clothes the pictures show. Null in character setup, or once they are gone.
/datum/bodies_sitting/proc/recipient()
	return bodies_find(recipient_id)

/datum/bodies_sitting/proc/on_overlay(datum/source, layer)
	SIGNAL_HANDLER
	// What they hold is in no picture.
	if(layer != HANDS_LAYER)
		stale = TRUE

/// Makes `dummy`. False if there is nobody to copy.
/datum/bodies_sitting/proc/build()
	QDEL_NULL(dummy)
	var/mob/living/carbon/human/recipient = recipient()
	if(recipient)
		dummy = bodies_copy(recipient)
	else if(!recipient_id && owner)
		dummy = new
		owner.apply_prefs_to(dummy, TRUE)
	return !!dummy
