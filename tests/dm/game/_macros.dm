// The game's macros. This folder declares the names of Aphelion-Moon/Meridian-Rift that our DM uses, and holds none of its code.
//
// Each group gives the game's file, and how far it is confirmed:
//   [fork]      its definition was read in Meridian-Rift, or in the reference generated from it
//   [use]       Meridian-Rift was seen to use it, so the name is sure but a value is not
//   [upstream]  it was read only in /tg/station, Nova or another of their forks
//
// A macro that is code in the game keeps only its name, its arguments and the types that it needs of them.
//
// The game lacks these, so they must stay out: CONSCIOUS, SFX_CAN_SHAKE, INFINITE_CHARGES (which
// crayons.dm undefines) and a subsystem's `flags`.

// code/__DEFINES/spaceman_dmm.dm [use]
#ifdef SPACEMAN_DMM
#define RETURN_TYPE(X) set SpacemanDMM_return_type = X
#define SHOULD_CALL_PARENT(X) set SpacemanDMM_should_call_parent = X
#define SHOULD_NOT_SLEEP(X) set SpacemanDMM_should_not_sleep = X
#else
#define RETURN_TYPE(X)
#define SHOULD_CALL_PARENT(X)
#define SHOULD_NOT_SLEEP(X)
#endif
#define SIGNAL_HANDLER SHOULD_NOT_SLEEP(TRUE)

// The body of a proc that sleeps in the game, so that dreamchecker knows.
#define STAND_IN_SLEEPS sleep(1)
// Takes a macro's arguments in place of the game's code, so that they are still resolved.
/proc/stand_in(...)

// code/__byond_version_compat.dm, code/__DEFINES/{_flags,time,callbacks,qdel,cooldowns,_helpers}.dm, code/__HELPERS/_lists.dm [use]
#define NONE 0
#define SECONDS *10
#define PROC_REF(X) .proc/##X
#define GLOBAL_PROC_REF(X) stand_in(/proc/##X)
#define GLOBAL_PROC "global"
#define CALLBACK new /datum/callback
#define QDELETED(X) stand_in(X.gc_destroyed)
#define QDEL_NULL(X) X = stand_in(X)
#define REF(X) ref(X)
#define LAZYSET(L, K, V) L = stand_in(K, V)
#define LAZYREMOVE(L, I) L = stand_in(I)
#define COOLDOWN_DECLARE(X) var/##X = 0
#define COOLDOWN_START(S, X, T) stand_in(S.X, T)
#define COOLDOWN_FINISHED(S, X) stand_in(S.X)
#define span_notice(X) stand_in(X)
#define span_warning(X) stand_in(X)

// code/__DEFINES/_helpers.dm [fork]
#define UNTIL(X) stoplag(X)

// code/__DEFINES/logging.dm [upstream]
#define DIRECT_OUTPUT(A, B) stand_in(A, B)

// [upstream] A turf has a static type. An area has its argument's, which is no use: put it in a var.
#define get_turf(A) get_step(A, 0)
#define get_area(A) stand_in(A)

// code/__DEFINES/_tick.dm [use], code/__DEFINES/maths.dm [upstream]
#define TICK_USAGE world.tick_usage
#define TICK_CHECK stand_in()
#define TICK_DELTA_TO_MS(X) stand_in(X)

// code/__DEFINES/{MC,subsystems}.dm [use]
#define SS_NO_INIT (1 << 0)
#define SS_TICKER (1 << 3)
#define SS_INIT_FAILURE -2 // [upstream]
#define SS_INIT_SUCCESS 2
#define INITSTAGE_MAX 4
#define RUNLEVEL_LOBBY (1 << 0)
#define RUNLEVELS_DEFAULT ((1 << 1) | (1 << 2) | (1 << 3))
#define INITIALIZE_HINT_QDEL 2
#define TIMER_UNIQUE (1 << 0)
#define TIMER_OVERRIDE (1 << 1)
#define addtimer(args...) _addtimer(args)
#define SUBSYSTEM_DEF(X) var/global/datum/controller/subsystem/##X/SS##X;\
/datum/controller/subsystem/##X

// code/__DEFINES/stat.dm, mobs.dm [upstream; the fork uses STABLE]
#define STABLE 0
#define TRAIT_KNOCKEDOUT "knockedout"

// code/__DEFINES/mobs.dm [fork]
#define HANDS_LAYER 3

// code/__DEFINES/traits/ [use], and REMOVE_TRAIT [upstream]. Each needs a holder with a static type.
#define HAS_TRAIT(T, X) stand_in(T._status_traits, X)
#define ADD_TRAIT(T, X, S) stand_in(T._status_traits, X, S)
#define REMOVE_TRAIT(T, X, S) stand_in(T._status_traits, X, S)
#define TRAIT_TAGGER "tagger"
#define INNATE_TRAIT "innate"

// code/__DEFINES/is_helpers.dm [fork]
#define iswallturf(A) stand_in(A, /turf/closed/wall)
#define isfloorturf(A) stand_in(A, /turf/open/floor)
#define isgroundlessturf(A) stand_in(A)
#define isliving(A) stand_in(A, /mob/living)
#define ishuman(A) stand_in(A, /mob/living/carbon/human)

// code/__DEFINES/dcs/ [use]. Each comment is what follows the source in a handler's arguments.
#define AddElement(given...) _AddElement(given)
#define RemoveElement(given...) _RemoveElement(given)
#define COMSIG_QDELETING "parent_qdeleting" // force
#define COMSIG_GLOB_CLIENT_CONNECT "!client_connect" // client
#define COMSIG_TURF_CHANGE "turf_change" // path, new_baseturfs, flags, post_change_callbacks
#define COMSIG_COMPONENT_CLEAN_ACT "clean_act" // clean_types
#define COMSIG_CARBON_APPLY_OVERLAY "carbon_apply_overlay" // cache_index, overlay
#define COMSIG_CARBON_REMOVE_OVERLAY "carbon_remove_overlay" // cache_index, overlay
#define COMPONENT_CLEANED (1 << 0)
#define COMPONENT_CLEANED_GAIN_XP (1 << 1)

// code/__DEFINES/cleaning.dm [upstream]
#define CLEAN_TYPE_LIGHT_DECAL (1 << 6)

// code/__DEFINES/{layers,_planes,lighting}.dm [use]
#define FLOOR_PLANE -13
#define GAME_PLANE -6
#define ABOVE_OBJ_LAYER 3.2
#define IS_TOPDOWN_PLANE(P) ((P) == FLOOR_PLANE)
#define TOPDOWN_TO_EMISSIVE_LAYER(L) (L)
#define SET_PLANE_IMPLICIT(A, P) A.plane = P
#define EMISSIVE_BLOCK_NONE 2

// Other defines [use]
#define UNPAINTABLE_1 (1 << 12)
#define UPDATE_OVERLAYS (1 << 3)
#define ITEM_INTERACT_SUCCESS (1 << 0)
#define ITEM_INTERACT_BLOCKING (1 << 1)
#define GOOD_ART 25
#define CUSTOM_MAP_PATH "custom"
#define ZTRAIT_STATION "Station"
#define MAP_MINX 1
#define MAP_MINY 2
#define MAP_MINZ 3
#define MAP_MAXX 4
#define MAP_MAXY 5
#define UI_INTERACTIVE 2
#define UI_CLOSE -1
#define R_ADMIN (1 << 1)
#define PREVIEW_PREF_NAKED "Naked"
#define PREVIEW_PREF_NAKED_AROUSED "Naked - Aroused"
#define CONFIG_GET(X) stand_in(/datum/config_entry/##X)
#define rustg_file_write(text, fname) stand_in(text, fname)

// code/__DEFINES/~aphelion_defines/custom_sprites.dm [fork]
#define CUSTOM_SPRITE_TALL_HAIRSTYLE "Bald (Tall Canvas)"
#define CUSTOM_MARKING_ZONE_TAUR "taur"

// code/__DEFINES/admin_verb.dm [upstream; the fork uses these five arguments]
#define ADMIN_CATEGORY_MAIN "Admin"
#define ADMIN_VERB(id, rights, label, about, group) /datum/admin_verb/##id/__avd_do_verb(client/user)
/datum/admin_verb/proc/__avd_do_verb(...)

// code/__DEFINES/{mobs,bodyparts,DNA,stat,layers}.dm and ~nova_defines/ [use]
#define BODY_ZONE_HEAD "head"
#define BODYSHAPE_DIGITIGRADE (1 << 2)
#define BODYPARTS_LAYER 32
#define BODYPARTS_HIGH_LAYER 25
#define ORGAN_SLOT_EXTERNAL_TAUR "taur"
#define FEATURE_MUTANT_COLOR "mcolor"
#define FEATURE_MUTANT_COLOR_TWO "mcolor2"
#define FEATURE_MUTANT_COLOR_THREE "mcolor3"
#define SPRITE_ACCESSORY_NONE "None"
#define MARKING_COLOR_FIXED_DEFAULT "fixed_default"
#define MARKING_COLOR_LOCKED "locked"
#define INCAPABLE_GRAB (1 << 1)
#define INCAPACITATED_IGNORING(M, X) stand_in(M.incapacitated, X)
#define EMISSIVE_PLANE 13
#define PLANE_TO_TRUE(P) stand_in(P)

// code/__DEFINES/{callbacks,preferences}.dm, dcs/ [use]
#define INVOKE_ASYNC(given...) stand_in(given)
#define DEV_PREFS_PATH "config/dev_preferences.json"
#define SEND_SIGNAL(T, given...) stand_in(T.gc_destroyed, given)
#define COMSIG_ITEM_ATTACK_SELF "item_attack_self" // user [upstream]
#define COMPONENT_CANCEL_ATTACK_CHAIN (1 << 0) // [upstream]

// code/__DEFINES/{admin,admin_verb,is_helpers,level_traits}.dm, dcs/ [use]
#define R_DEBUG (1 << 5)
#define ADMIN_CATEGORY_DEBUG "Debug"
#define AREACOORD(A) stand_in(A.x)
#define iscyborg(A) stand_in(A, /mob/living/silicon/robot)
#define is_station_level(Z) stand_in(Z)
#define is_reserved_level(Z) stand_in(Z)
#define COMSIG_MOVABLE_MOVED "movable_moved" // old_loc, dir, forced, old_locs
