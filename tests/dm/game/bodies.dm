// Human bodies, their markings, and the helpers that draw them. All [use] unless marked: the custom_sprites module calls each in this way.

/mob/living/carbon
	var/list/bodyparts
	var/datum/dna/dna
/mob/living/carbon/proc/get_bodypart(zone)
/mob/living/carbon/proc/update_body_parts(update_limb_data)
/mob/proc/get_organ_slot(slot)
/mob/proc/update_body(is_creating)
/mob/living/carbon/human
	var/list/hair_masks
/mob/living/carbon/human/proc/update_hair()
/mob/living/carbon/human/proc/set_all_underwear_visibility(hidden)

/datum/dna
	var/list/features
	var/datum/species/species
/datum/species
	var/id
	var/name

/obj/item/bodypart
	var/body_zone
	var/bodyshape
	var/is_dimorphic
	var/limb_gender
	var/list/markings
	var/list/bodypart_overlays
/obj/item/bodypart/proc/add_bodypart_overlay(datum/bodypart_overlay/overlay, update = TRUE)
/obj/item/bodypart/proc/remove_bodypart_overlay(datum/bodypart_overlay/overlay, update = TRUE)
/obj/item/bodypart/head
	var/facial_hair_color
/obj/item/bodypart/head/proc/get_rendered_hair_color(facial = FALSE) // salon/code/misc_items.dm [fork]

/datum/bodypart_overlay
	var/blocks_emissive
/datum/bodypart_overlay/proc/get_all_overlays(obj/item/bodypart/limb)

/datum/sprite_accessory
	var/icon
	var/icon_state
/datum/sprite_accessory/hair
	var/y_offset

/datum/body_marking
	var/icon
	var/color_mode
	var/default_color
	var/exclusion_group
	var/list/recommended_species
/datum/body_marking/proc/zone_icon_state(zone, digitigrade, gender)
/datum/body_marking/proc/seed_color(list/features, datum/species/species)
/datum/body_marking_entry
	var/datum/body_marking/marking
/datum/body_marking_collection/proc/entries_for_zone(zone)
/datum/controller/global_vars
	var/list/body_marking_renames // retired name to current name [fork]
/proc/body_markings_of_zone_for_species(zone, species_id, allow_mismatched)

/datum/preferences
	var/datum/json_savefile/savefile
	var/datum/body_marking_collection/body_markings
/datum/json_savefile/proc/get_entry(key, default_value)
/datum/json_savefile/proc/set_entry(key, value)
/datum/preference/proc/has_relevant_feature(datum/preferences/preferences)
/datum/preference/proc/compile_constant_data()
/datum/preference/choiced/proc/get_choices()
/datum/preference/numeric/hair_opacity
/datum/preference/toggle/mutant_toggle/hair_opacity

/datum/asset/proc/send(client)
/client/proc/browse_queue_flush(timeout = 50)
	STAND_IN_SLEEPS

/proc/emissive_branches(mutable_appearance/look)
/proc/emissive_branches_lit(list/branches)
/proc/emissive_holder(list/branches, mutable_appearance/look)
/proc/icon_exists(file, state)
/proc/sanitize_css_class_name(name)
/proc/assoc_to_keys(list/input)
/proc/sort_list(list/list_to_sort, cmp)

// modular_nova/modules/salon/code/misc_items.dm [fork]
/proc/drop_hair_trimmings(turf/target_turf, mob/living/carbon/human/shorn, pile_size = 2, facial = FALSE, hairstyle)
