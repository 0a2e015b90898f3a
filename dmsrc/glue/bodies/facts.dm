// Builds the facts about characters and bodies that events carry. A flag must be exactly 0 or 1, hence each `!!`. A package is one drawing with its
// base look, in the custom_sprites module's own form.

/proc/bodies_style_key(list/package)
	return custom_style_key(package["target"], package["zone"])

/// The saves folder is fixed, as the module must find the same sidecars, each beside its preferences.json.
/proc/bodies_config()
	return list("saves" = "data/player_saves", "catalogue" = bodies_catalogue_facts())

/// Lists of names go through assoc_to_keys(), as json_encode() would make an object of an associative list.
/proc/bodies_catalogue_facts()
	var/list/markings = list()
	for(var/name in GLOB.body_markings)
		markings += list(bodies_marking_facts(name))
	return list(
		"hair_styles" = bodies_unlocked_names(SSaccessories.hairstyles_list),
		"tall_styles" = list(CUSTOM_SPRITE_TALL_HAIRSTYLE),
		"facial_hair_styles" = bodies_unlocked_names(SSaccessories.facial_hairstyles_list),
		"hair_gradients" = assoc_to_keys(SSaccessories.hair_gradients_list),
		"facial_hair_gradients" = assoc_to_keys(SSaccessories.facial_hair_gradients_list),
		"markings" = markings,
		"marking_renames" = GLOB.body_marking_renames,
	)

/proc/bodies_unlocked_names(list/accessories)
	. = list()
	for(var/name in accessories)
		var/datum/sprite_accessory/accessory = accessories[name]
		if(!accessory?.locked)
			. += name

/proc/bodies_marking_facts(name)
	var/datum/body_marking/marking = GLOB.body_markings[name]
	var/list/zones = list()
	for(var/zone in GLOB.custom_marking_zone_labels)
		if(name in GLOB.body_markings_per_limb[zone])
			zones += zone
	return list("name" = name, "zones" = zones, "group" = marking.exclusion_group ? "[marking.exclusion_group]" : null, "fixed" = marking.color_mode == MARKING_COLOR_LOCKED)

/proc/bodies_may_glow(datum/preferences/preferences)
	return !!preferences?.read_preference(/datum/preference/toggle/allow_emissives)

/proc/bodies_character_facts(datum/preferences/preferences)
	var/list/looks = preferences.bodies_looks()
	var/list/unsaved = list()
	for(var/list/look as anything in looks)
		var/key = bodies_style_key(look)
		if(json_encode(look) != preferences.bodies_saved_looks[key])
			unsaved += key
	return list(
		"slot" = preferences.default_slot,
		"name" = preferences.read_preference(/datum/preference/name/real_name),
		"looks" = looks,
		"unsaved" = unsaved,
		"naked" = preferences.preview_pref == PREVIEW_PREF_NAKED || preferences.preview_pref == PREVIEW_PREF_NAKED_AROUSED,
		"may_glow" = bodies_may_glow(preferences),
	)

/// Being asleep or knocked out is a trait, so `stat` alone does not tell.
/proc/bodies_is_awake(mob/living/body)
	return body && body.stat == STABLE && !HAS_TRAIT(body, TRAIT_KNOCKEDOUT)

/proc/bodies_person_facts(id, able)
	var/mob/living/body = bodies_find(id)
	return list("body" = id, "ckey" = body?.client?.ckey, "name" = body?.real_name || "", "able" = !!able)

/// Whether an artist holds a mirror, or stands by a mounted one that is not broken.
/proc/bodies_has_mirror(mob/living/artist)
	return !!(artist && custom_sprite_self_mirror(artist))

/// The body part that one drawing is worn on, or null if the body lacks it. `zone` is null for hair and facial hair.
/proc/bodies_part_facts(mob/living/carbon/human/body, target, zone, self_work)
	var/obj/item/bodypart/limb = body.get_bodypart(zone ? custom_marking_zone_limb(zone) : BODY_ZONE_HEAD)
	if(!limb)
		return null
	var/obj/item/organ/taur = zone == CUSTOM_MARKING_ZONE_TAUR ? body.get_organ_slot(ORGAN_SLOT_EXTERNAL_TAUR) : null
	return list(
		"id" = taur ? "[bodies_id_of(limb)]-[bodies_id_of(taur)]" : bodies_id_of(limb),
		"package" = custom_sprite_live_package(body, target, zone),
		"blocked" = custom_sprite_salon_target_problem(body, target, zone, self_work),
	)

/proc/bodies_parts(mob/living/carbon/human/body, target, self_work)
	. = list()
	if(!ishuman(body))
		return
	for(var/zone in (target == "markings" ? custom_sprite_present_regions(body) : list(null)))
		var/list/part = bodies_part_facts(body, target, zone, self_work)
		if(part)
			. += list(part)

/// An artist and a recipient as they are now. Either body may be gone.
/proc/bodies_salon_facts(target, artist_id, recipient_id)
	var/mob/living/artist = bodies_find(artist_id)
	var/mob/living/recipient = bodies_find(recipient_id)
	var/datum/preferences/preferences = recipient?.client?.prefs
	return list(
		"artist" = bodies_person_facts(artist_id, bodies_is_awake(artist) && !INCAPACITATED_IGNORING(artist, INCAPABLE_GRAB)),
		"recipient" = bodies_person_facts(recipient_id, bodies_is_awake(recipient)),
		"tool" = !!artist?.is_holding_item_of_type(target == "markings" ? /obj/item/tattoo_machine : /obj/item/scissors),
		"slowdown" = artist?.cached_multiplicative_actions_slowdown || 1,
		"adjacent" = !!(artist && recipient && artist.Adjacent(recipient)),
		"mirror" = bodies_has_mirror(artist),
		"parts" = bodies_parts(recipient, target, artist == recipient),
		"may_glow" = bodies_may_glow(preferences),
		"swatches" = graffiti_account_swatches(artist?.client),
		"character" = preferences?.bodies_uses_server() ? bodies_character_facts(preferences) : null,
		"spawn_slot" = recipient?.mind?.original_character_slot_index || null,
	)
