// English words as people type them in chat: lower case, apostrophes removed.

const FUNCTION_WORDS = `a about above actually after again ago all almost already also although always am an and another any
anybody anymore anyone anything anyway anywhere are arent around as at away back be because been before being below between
both but by can cannot cant could couldnt did didnt do does doesnt doing done dont down during each either else enough even
ever every everybody everyone everything few for from had hadnt has hasnt have havent having he her here heres hers herself
hes him himself his how however i id if ill im in instead into is isnt it itll its itself ive just least less literally lot
many maybe me might mine more most much must my myself neither never no nobody none nor not nothing now of off on once one
only onto or other our ours out over own per probably quite rather really same she shes should shouldnt since so some
somebody someone something still such than that thats the their them then there theres these they theyll theyre theyve this
those though through till to too totally u under until up upon ur us very was wasnt we were werent weve what whatever whats
when whenever where wheres whether which while who whole whom whose why will with within without wont would wouldnt yet you
youd youll your youre yours yourself youve`;

const LIGHT_WORDS = `ask asked believe came come comes coming find found gave get gets getting give given go goes going gone
gonna got guess happen happened happens hear heard keep keeps kept kind knew know let lets like look looking looks made make
makes making mean idea news real speak speaking need needed needs people put said saw say saying says see seems seen suppose supposed take takes taking taken talk talking
tell telling thing things think thought told took tried try trying use used using wanna want wanted wants way went`;

const TIMES_AND_NUMBERS = `two three four five six seven eight nine ten twenty thirty forty fifty hundred first second third
last next minute minutes hour hours day days week weeks month months year years time times today tomorrow tonight yesterday
morning afternoon evening night monday tuesday wednesday thursday friday saturday sunday`;

const PLEASANTRIES = `afraid ah alright apologies apologise apologize appreciate assist bye care cheers dear fine frustration
glad good goodbye great guy guys ha haha hello help hey hi hm hmm huh inconvenience kindly lol madam man matter moment mr mrs ms
nice oh ok okay pardon patience please pls plz problem right sir sorry sure thank thanks thx uh um understand unfortunately
welcome well wow ya yeah yep yes`;

const FEELINGS_AND_SWEARING = `absolute absolutely amazing angry annoyed annoying appalling ass asshole awesome awful bad
bastard bitch bloody bs bullshit complete completely crap crazy dare damn damned dammit disappointed disappointing disgrace
disgusting dumb fed feel feeling feels felt ffs frustrated frustrating fuck fucked fucking furious garbage god goddamn gosh happy
hate hell honestly horrible idiot idiots incompetent insane jesus joke kidding love mad nonsense omg outrageous pathetic
pissed ridiculous rubbish sad serious seriously shit shitty sick stupid suck sucks surprise surprised terrible ugh unacceptable unbelievable
upset useless wonderful worried worst wtf`;

/** Words that do not say what a complaint is about. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  [FUNCTION_WORDS, LIGHT_WORDS, TIMES_AND_NUMBERS, PLEASANTRIES, FEELINGS_AND_SWEARING].join(" ").split(/\s+/),
);

/** Stems that complaints of every kind share, and that should not join two of them alone. */
export const GENERIC_STEMS: ReadonlySet<string> = new Set(["order", "item", "product", "account", "custom", "servic"]);

const NEGATION = "(?:not|never|hasnt|havent|didnt|isnt|nothing)(?: (?:yet|even|been|has|ever))?";

/** Everyday complaints that are worded with no stem in common, and the term that stands for each. */
export const PARAPHRASES: readonly (readonly [term: string, pattern: string])[] = [
  ["late", `${NEGATION} (?:arrived?|c[ao]me|here|received?|delivered|shipped|(?:show(?:ed|n)?|turn(?:ed)?) up)`],
  ["late", "still waiting|been waiting for|delay(?:s|ed)?|overdue|no sign of|where(?:s| is)(?= my)"],
  ["order", "packages?|parcels?|shipments?|deliver(?:y|ies)"],
  ["damaged", "broken|cracked|smashed|shattered|dented|crushed|scratched|torn"],
  ["refund", "money back|reimburse(?:d|ment)?"],
  ["charged", "billed|debited|overcharged"],
  ["twice", "double|duplicate|two times"],
  ["login", "(?:log|logging|sign|signing) ?(?:in|into|on)|locked out"],
  ["crash", "freez(?:es?|ing)|frozen?"],
  ["wrong", "incorrect"],
  ["cancel", "cancell?ation|unsubscribe"],
];
