// Scissors and the tattoo machine, which start and resume salon work. Whether any work may go ahead is for the server to say.

/// Whether the server, and not the module, runs this artist's salon work.
/proc/bodies_salon_uses_server(mob/artist)
	return artist?.client?.prefs?.bodies_uses_server()

/// An artist has chosen custom work on someone. `target` is "hair", "facial_hair" or "markings".
/proc/bodies_start_salon(obj/item/tool, mob/living/artist, mob/living/recipient, target)
	if(!bodies_salon_uses_server(artist))
		custom_sprite_salon_tool_menu(tool, artist, recipient, target)
	else if(!QDELETED(recipient) && bodies_salon_is_open(artist))
		SSgraffiti_server.send(list("type" = "salon_started", "target" = target, "scene" = bodies_salon_facts(target, bodies_id_of(artist), bodies_id_of(recipient))))

// The scissors call the module from the middle of their own menu, through a global proc, which DM cannot override.
// Their file is in modular_nova, which is compiled after this one, so this macro sends that call here.
#define custom_sprite_salon_tool_menu bodies_start_salon

/obj/item/tattoo_machine/interact_with_atom(atom/interacting_with, mob/living/user, list/modifiers)
	if(!ishuman(interacting_with) || !bodies_salon_uses_server(user))
		return ..()
	INVOKE_ASYNC(GLOBAL_PROC, GLOBAL_PROC_REF(bodies_start_salon), src, user, interacting_with, "markings")
	return ITEM_INTERACT_SUCCESS

/obj/item/tattoo_machine/attack_self(mob/user, modifiers)
	return bodies_salon_uses_server(user) ? bodies_resume_salon(src, user) : ..()

/obj/item/scissors/attack_self(mob/user, modifiers)
	return bodies_salon_uses_server(user) ? bodies_resume_salon(src, user) : ..()

/// An artist has used a tool in hand, to reopen their draft.
/proc/bodies_resume_salon(obj/item/tool, mob/artist)
	// The base attack_self() sends this signal. The overrides above skip that proc along with the module's, so it is sent here.
	if(SEND_SIGNAL(tool, COMSIG_ITEM_ATTACK_SELF, artist) & COMPONENT_CANCEL_ATTACK_CHAIN)
		return TRUE
	if(bodies_salon_is_open(artist))
		SSgraffiti_server.send(list("type" = "salon_resumed", "ckey" = artist.client.ckey, "artist" = bodies_id_of(artist), "tattoo" = istype(tool, /obj/item/tattoo_machine)))
	return TRUE

/proc/bodies_salon_is_open(mob/artist)
	if(!ishuman(artist) || QDELETED(artist))
		return FALSE
	if(bodies_may_edit())
		return TRUE
	to_chat(artist, span_warning("Custom styles are off for this round."))
	return FALSE
