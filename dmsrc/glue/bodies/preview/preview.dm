/// Owns the dummy of one editor or mirror, and draws its pictures. A view is one of the four directions, as text. A set of pictures is a list of data
/// URLs, by view.
/datum/bodies_preview
	/// "hair", "facial_hair" or "markings".
	var/target
	var/mob/living/carbon/human/dummy/dummy
	/// The preferences of the player who sees the pictures.
	var/datum/preferences/viewer
	/// The preferences of the player whose character it is. Null if nobody controls the recipient.
	var/datum/preferences/owner
	/// The object id of the salon's recipient. Null in character setup.
	var/recipient_id
	var/may_glow
	/// The canvas's width in pixels, which stays the same if the body changes. Null until the first dummy decides it.
	var/width
	/// The canvas's height in pixels.
	var/height = 32
	/// The draft's base looks, as packages with no drawing.
	var/list/looks
	var/hide_parts = FALSE
	var/hide_underwear = FALSE
	var/show_gradient = TRUE
	/// The prefix of the picture files that the module keeps for this preview.
	var/file_prefix
	/// Whether the recipient's look or clothes have changed since this was last cleared.
	var/stale = FALSE

/datum/bodies_preview/New(ckey, target, recipient_id, may_glow)
	src.target = target
	src.recipient_id = recipient_id
	src.may_glow = may_glow
	file_prefix = "library[bodies_new_id()]"
	viewer = bodies_preferences(ckey)
	var/mob/living/carbon/human/recipient = recipient()
	owner = recipient_id ? recipient?.client?.prefs : viewer
	if(recipient)
		RegisterSignals(recipient, list(COMSIG_CARBON_APPLY_OVERLAY, COMSIG_CARBON_REMOVE_OVERLAY), PROC_REF(on_overlay))

/datum/bodies_preview/Destroy(force)
	QDEL_NULL(dummy)
	custom_sprite_forget_pictures(file_prefix)
	viewer = null
	owner = null
	return ..()

/// The person in the salon, whose clothes the pictures show. Null in character setup, or once they are gone.
/datum/bodies_preview/proc/recipient()
	return bodies_find(recipient_id)

/datum/bodies_preview/proc/on_overlay(datum/source, layer)
	SIGNAL_HANDLER
	// Held items are not in any picture.
	if(layer != HANDS_LAYER)
		stale = TRUE

/// Makes `dummy`. False if there is nobody to copy.
/datum/bodies_preview/proc/build()
	QDEL_NULL(dummy)
	var/mob/living/carbon/human/recipient = recipient()
	if(recipient)
		dummy = custom_sprite_salon_dummy(recipient)
	else if(!recipient_id && owner)
		dummy = new
		owner.apply_prefs_to(dummy, TRUE, visuals_only = TRUE)
	if(!dummy)
		return FALSE
	if(hide_underwear)
		dummy.set_all_underwear_visibility(TRUE)
	width ||= target == "markings" ? custom_sprite_preview_width(dummy) : 32
	return TRUE

/datum/bodies_preview/proc/wear(list/packages, with_gradient)
	bodies_wear(dummy, packages, may_glow)
	var/list/hair = packages[1]["hair"]
	if(hair && !with_gradient)
		hair = hair.Copy()
		hair["gradient_style"] = SPRITE_ACCESSORY_NONE
		custom_style_apply_hair_context(dummy, hair, TRUE, target)

/datum/bodies_preview/proc/clothes()
	var/mob/living/carbon/human/recipient = recipient()
	return recipient ? custom_sprite_worn_overlays(recipient) : list()

/// The dummy as it looks now, in the recipient's clothes and any `extra` image.
/datum/bodies_preview/proc/capture(image/extra)
	dummy.update_body()
	return custom_sprite_preview_appearance(dummy, extra ? clothes() + extra : clothes())

/// As capture(), in the try-on hat with the key `hat`. A hat trims the hair under it, for this picture only.
/datum/bodies_preview/proc/capture_in_hat(hat)
	var/list/about_hat = GLOB.custom_hair_try_on_hats[hat]
	var/trim = SSaccessories.hair_masks_list[about_hat["mask"]]
	var/list/own_trims = dummy.hair_masks
	dummy.hair_masks = list(trim)
	. = capture(custom_hair_try_on_image(hat, dummy))
	dummy.hair_masks = own_trims
	dummy.update_hair()

/// The rows that a picture of the dummy needs, as some hair reaches above the canvas.
/datum/bodies_preview/proc/picture_height()
	return max(height, custom_sprite_preview_height(dummy))

/datum/bodies_preview/proc/pictures_of(mutable_appearance/captured, rows)
	return custom_sprite_render_views(captured, custom_sprite_preview_width(dummy), null, rows)

/// Pictures of what glows in `captured`. Each is "" if nothing does.
/datum/bodies_preview/proc/glow_pictures_of(mutable_appearance/captured)
	var/list/branches = emissive_branches(captured)
	if(emissive_branches_lit(branches))
		return pictures_of(emissive_holder(branches, captured), picture_height())
	. = list()
	for(var/view in GLOB.custom_style_directions)
		.[view] = ""

/// The window data that shows the dummy wearing the draft.
/datum/bodies_preview/proc/draft_fields(list/packages, hat, with_glow)
	wear(packages, show_gradient)
	var/mutable_appearance/captured = hat ? capture_in_hat(hat) : capture()
	return list(
		"previews" = pictures_of(captured, picture_height()),
		"glows" = with_glow ? glow_pictures_of(captured) : null,
		"bloom" = viewer?.read_preference(/datum/preference/numeric/emissive_bloom),
	)

/// Pictures of an imported or previous style that the player has yet to accept. The gradient always shows.
/datum/bodies_preview/proc/candidate_pictures(list/packages)
	wear(packages, TRUE)
	return pictures_of(capture(), picture_height())

/// A mirror's window data: the recipient before and after `packages`, at one size. Null if the recipient has gone.
/datum/bodies_preview/proc/mirror_fields(list/packages)
	if(!build())
		return null
	var/mutable_appearance/before = capture()
	var/rows = picture_height()
	wear(packages, TRUE)
	rows = max(rows, picture_height())
	. = list("before" = pictures_of(before, rows), "after" = pictures_of(capture(), rows))
	QDEL_NULL(dummy)
