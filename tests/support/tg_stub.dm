// Just enough of /tg/station's macros for the glue to parse. Only those that change the syntax are here.

#define SECONDS *10
#define SUBSYSTEM_DEF(X) var/global/datum/controller/subsystem/##X/SS##X;\
/datum/controller/subsystem/##X
#define ADMIN_VERB(path, rights, name, description, category) /datum/admin_verb/##path/proc/invoke(client/user)
#define SIGNAL_HANDLER set waitfor = TRUE
#define PROC_REF(X) (nameof(.proc/##X))
#define DIRECT_OUTPUT(target, thing) target << thing
#define COOLDOWN_DECLARE(name) var/##name = 0
#define CONFIG_GET(entry) global.config.Get(/datum/config_entry/##entry)
#define UNTIL(condition) while(!(condition)) stoplag()
