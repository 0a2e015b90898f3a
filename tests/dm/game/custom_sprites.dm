// The game's own hair and markings module, in modular_aphelion/modules/custom_sprites/code/. It stays in the build.

// persistence.dm [fork]
/datum/preferences
	var/datum/json_savefile/custom_sprite_savefile
	var/custom_sprite_slot
	var/list/custom_hair
	var/list/custom_facial_hair
	var/list/custom_limb_markings
/datum/preferences/proc/load_custom_sprites()
/datum/preferences/proc/clear_custom_sprite_slot()
/datum/preferences/proc/remove_custom_sprite_slot(slot)
// The preferences' Destroy() and ui_close() call this.
/datum/preferences/proc/close_custom_sprite_editors(save_changes = TRUE)
	SHOULD_NOT_SLEEP(TRUE)
/datum/preferences/proc/finish_custom_sprite_editors_for_change(mob/user)

// saved_styles.dm [fork]
/datum/preferences/proc/custom_style_hair_context(target = "hair")
/datum/preferences/proc/custom_style_hair_problem(list/hair, target = "hair")
/datum/preferences/proc/set_custom_style_drawing(target, zone, list/drawing)
/datum/preferences/proc/commit_custom_styles(list/packages, slot, list/rotate_keys, reject_pending_hair = FALSE, reject_pending_markings = FALSE)
	SHOULD_NOT_SLEEP(TRUE)
/datum/preferences/proc/refresh_custom_sprite_preview()
/datum/preferences/proc/publish_custom_style_markings(slot, zone, list/markings)
/datum/preferences/proc/publish_custom_style_hair(slot, list/hair, target = "hair")
/proc/custom_style_key(target, zone)
/proc/custom_style_normal_color(color)
/proc/custom_style_markings_slot_data(list/slot_data, zone, list/markings)
/proc/custom_style_hair_slot_data(list/slot_data, list/hair, target = "hair")

// editor.dm [fork]; push() is in limits.dm [use]
/datum/config_entry/flag/disallow_custom_sprite_editing
/datum/preference_middleware/custom_sprites/proc/open_editor(list/params, mob/user)
/datum/preferences/proc/custom_sprite_open_editors()
/datum/custom_sprite_editor
	var/datum/preferences/preferences
/datum/custom_sprite_editor/proc/refresh_custom_palette()
/datum/custom_sprite_editor/proc/set_custom_palette(list/colors)
/datum/custom_sprite_editor/proc/push()

// tools.dm [fork]
/obj/item/proc/attack_self(mob/user, modifiers)
/atom/proc/interact_with_atom(atom/interacting_with, mob/living/user, list/modifiers)
/proc/custom_sprite_salon_tool_menu(obj/item/tool, mob/living/carbon/human/artist, mob/living/carbon/human/recipient, target)
	STAND_IN_SLEEPS
/proc/do_salon_work(mob/living/user, duration, atom/recipient, tattoo = FALSE, datum/callback/extra_checks)
	STAND_IN_SLEEPS
/datum/looping_sound/salon_snipping/drawing/tattoo
/datum/looping_sound/salon_tattoo_ambience

// salon.dm [fork]
/proc/custom_sprite_live_package(mob/living/carbon/human/body, target, zone)
/proc/custom_style_marking_entries(list/native)
/proc/custom_style_apply_hair_context(mob/living/carbon/human/body, list/hair, update = TRUE, target = "hair")
/proc/custom_sprite_apply_round_styles(mob/living/carbon/human/body, list/packages, allow_emissives)
/proc/custom_sprite_salon_dummy(mob/living/carbon/human/source)
/proc/custom_sprite_salon_target_problem(mob/living/carbon/human/recipient, target, zone, self_work = FALSE)
/proc/custom_sprite_self_mirror(mob/living/carbon/human/user)

// regions.dm [fork]
/proc/custom_sprite_present_regions(mob/living/carbon/human/body)
/proc/custom_sprite_region_id_drawing(index, list/mask, width)
/proc/custom_sprite_region_map(mob/living/carbon/human/body, list/zones, width = 32)
/proc/custom_sprite_region_owner(list/rows, list/zones, x, y)
/proc/custom_sprite_region_mask(list/region_map, list/locked)
/proc/custom_sprite_merge_cover_rows(list/body_rows, list/high_rows, list/region_rows, list/zones)

// images.dm and mirror.dm [fork]
/proc/custom_sprite_blank_icon(width = 32)
/proc/custom_sprite_cache_put(list/cache, key, value, limit = 256)
/proc/custom_sprite_sample_palette(icon_file, icon_state)
/proc/custom_sprite_taur_overlay(mob/living/carbon/human/body)
/proc/custom_sprite_mask_bounds(list/mask, width = 32)
/proc/custom_sprite_body_draw_mask(mob/living/carbon/human/body, body_zone, width = 32, wrist = TRUE)
/proc/custom_sprite_background_tiles()
/proc/custom_sprite_worn_overlays(mob/living/carbon/human/source)
/proc/custom_sprite_limb_appearance(mob/living/carbon/human/body)
/proc/custom_sprite_preview_appearance(mob/living/carbon/human/body, list/worn_overlays)
/proc/custom_sprite_preview_width(mob/living/carbon/human/body)

// The same two files [use], with their arguments as editor.dm passes them
/proc/custom_sprite_flat_icon(image/appearance, direction, width, height, shift_x, shift_z)
/proc/custom_sprite_view_recipes(mutable_appearance/look, width, height, shift_x, shift_z)
/proc/custom_sprite_draw_recipes(list/recipes, datum/callback/publish, name)
/proc/custom_sprite_render_views(mutable_appearance/look, width, datum/callback/publish, height, name)
/proc/custom_sprite_picture_path(name, view, size)
/proc/custom_sprite_picture_icon(path)
/proc/custom_sprite_forget_pictures(name)
/proc/custom_sprite_hair_lift(mob/living/carbon/human/body, style)
/proc/custom_sprite_preview_height(mob/living/carbon/human/body, style)
/proc/custom_sprite_cover_looks(mob/living/carbon/human/body, list/key, mob/living/carbon/human/wearer)
/proc/custom_sprite_cover_rows(list/looks, direction, width, above_layer, cache_key, list/bounds)
/proc/custom_sprite_cover_labels(list/looks)
/proc/custom_sprite_cover_worn(list/looks)

// appendages.dm, hair_copy.dm and markings_picker.dm [fork]
/proc/custom_hair_try_on_ui_data(height, list/lift, y_offset)
/proc/custom_hair_try_on_image(hat_key, mob/living/carbon/human/body)
/obj/item/bodypart/head/proc/custom_sprite_copy_base_hair(direction, width, height, list/lift)
/proc/custom_sprite_marking_icons()

// appearance.dm, base_marking_overlays.dm, codec.dm and transfer.dm [use]
/datum/controller/global_vars
	var/list/custom_style_directions
/datum/bodypart_overlay/custom_marking
	var/cache_icons
/datum/bodypart_overlay/custom_marking/proc/set_drawing(list/drawing, obj/item/bodypart/limb)
/obj/item/bodypart/proc/append_base_marking_overlays(list/output, zone, with_emissive, alpha)
/proc/custom_marking_zone_limb(zone)
/proc/custom_marking_zone_width(zone)
/proc/custom_marking_zone_overlay_type(zone)
/proc/custom_sprite_obstructing_overlay(datum/bodypart_overlay/part)
/proc/custom_style_hair_accessories(target)
/proc/custom_style_package(target, zone, list/drawing, list/hair, list/markings)
