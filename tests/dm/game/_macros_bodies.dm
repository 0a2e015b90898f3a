// The macros that hair, markings and the self-test need. _macros.dm explains the marks.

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
