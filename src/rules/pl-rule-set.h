/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a game has to supply. The files, the log and the battle page know this table and no game. */

#pragma once

#include "model/pl-campaign.h"
#include "model/pl-record.h"
#include "model/pl-view.h"
#include "survey/pl-route.h"
#include "survey/pl-shading.h"

/* The lists of terms that a rule set defines. Orders and events hold indices into them. */
typedef enum
{
  PL_TOPIC_PHASE,
  PL_TOPIC_MARKER,
  PL_TOPIC_ORDER,
  PL_TOPIC_FIELD,
  PL_TOPIC_FACT,
  PL_TOPIC_WEAPON,
  PL_TOPIC_ROLL,
  PL_TOPIC_REASON,
  PL_TOPIC_CHOICE,
  PL_TOPIC_RESULT,
  PL_TOPIC_NOTE,
  PL_TOPIC_DUTY,
  PL_TOPIC_OPTION,
  PL_TOPIC_TOKEN,
  PL_TOPIC_REFUSAL,
} PlTopic;

#define PL_N_TOPICS (PL_TOPIC_REFUSAL + 1)

/* How a rule set's lists start. */
/* clang-format off */
#define PL_COMMON_ORDER_TERMS \
  { "begin" }, { "end-phase" }, { "edit" }, { "catch-up" }, { "result-only" }, { "concede" }, \
  { "end-now" }, { "label" }, { "roll" }
#define PL_COMMON_OPTION_TERMS(scale, measuring, levels, edges) \
  { "centimetres", scale }, { "no-measuring", measuring }, { "levels", levels }, \
  { "wide-edges", edges }
#define PL_COMMON_TOKEN_TERMS { "none" }, { "label" }
#define PL_COMMON_REFUSAL_TERMS \
  { "none" }, { "over" }, { "waiting" }, { "not-on-offer" }, { "not-later" }, { "incomplete" }, \
  { "out-of-play" }, { "no-room" }
/* clang-format on */

typedef enum
{
  PL_REFUSAL_NONE,
  PL_REFUSAL_OVER,
  PL_REFUSAL_WAITING,
  PL_REFUSAL_NOT_ON_OFFER,
  PL_REFUSAL_NOT_LATER,
  PL_REFUSAL_INCOMPLETE,
  PL_REFUSAL_OUT_OF_PLAY,
  PL_REFUSAL_NO_ROOM, /* for another token */
  PL_N_COMMON_REFUSALS,
} PlCommonRefusal;

typedef struct
{
  int reason;    /* PL_REFUSAL_NONE where the order is allowed */
  int stand;     /* whom it is about, or PL_NONE */
  gboolean firm; /* whether the order makes no sense, so that even the referee cannot allow it */
} PlRefusal;

#define PL_ALLOWED ((PlRefusal){ PL_REFUSAL_NONE, PL_NONE, FALSE })

/* What an order needs besides its actors. */
typedef enum
{
  PL_AIM_NONE,
  PL_AIM_STAND,   /* an enemy, in PlOrder.target */
  PL_AIM_PLACE,   /* somewhere to go, in PlOrder.to */
  PL_AIM_BEARING, /* somewhere to face, in PlOrder.to */
  PL_AIM_POINT,   /* on the map a spot, in PlOrder.to; on the table nothing */
  PL_AIM_AREA,    /* on the map a spot; on the table the stands there, in PlOrder.covered */
} PlAim;

typedef struct
{
  PlAim aim;
  gboolean has_form;    /* it is looked over and confirmed, not given at once */
  gboolean is_routine;  /* a stand that can take it counts as still to act */
  gboolean is_unmanned; /* it needs no actors */
  gboolean is_joint;    /* other stands can be declared for it, each with facts of its own */
  gboolean is_attack;   /* picking an enemy starts the first such order that the stands can take */
  gboolean has_waypoints;
  gboolean needs_token; /* it is about PlOrder.token, and so comes up only with one */
} PlOrderSpec;

/* Bit n is order n. */
typedef guint64 PlOrderSet;

#define PL_ORDER_BIT(kind) ((PlOrderSet) 1 << (kind))

typedef enum
{
  PL_FIELD_WEAPON,  /* a PL_TOPIC_WEAPON */
  PL_FIELD_FACT,    /* a PL_TOPIC_FACT */
  PL_FIELD_TERRAIN, /* an index in the tables */
  PL_FIELD_STAND,
  PL_FIELD_DEGREES,
  PL_FIELD_NUMBER,
  PL_FIELD_RANGE, /* up to a length, or with PL_MAX_LENGTH farther than the other options */
  PL_FIELD_OFFER, /* whose options are told by the forecast's offers */
} PlFieldKind;

/* Which earlier order a form takes a field's default from. */
typedef enum
{
  PL_MEMORY_NONE,
  PL_MEMORY_TARGET,  /* the last one aimed at the target's unit */
  PL_MEMORY_PAIRING, /* the last one by the actor's unit at the target's */
  PL_MEMORY_ACTOR,   /* the last one by the actor's unit */
} PlMemory;

typedef struct
{
  PlFieldKind kind;
  PlMemory memory;
} PlFieldSpec;

#define PL_MAX_FIELD_OPTIONS PL_MAX_TERRAIN

typedef struct
{
  int value;
  int n_options; /* 0 where the field does not apply, and 1 where there is nothing to choose */
  int options[PL_MAX_FIELD_OPTIONS];
} PlField;

#define PL_MAX_FORECAST_ROLLS 12
#define PL_MAX_BANDS 3
#define PL_MAX_TRACKS 24
#define PL_MAX_TEMPLATES 9
#define PL_MAX_VICTIMS 24

typedef struct
{
  PlRoll roll;
  int weapon;
  int n_actors; /* how many share the roll */
} PlForecastRoll;

/* One stand's move. */
typedef struct
{
  int stand;
  PlPath legal;  /* as far as it can go */
  PlPath beyond; /* from there to where it was sent */
} PlTrack;

typedef struct
{
  PlPoint corners[4];
} PlTemplate;

typedef struct
{
  int stand;
  int needs; /* the face that hits it */
  PlOdds odds;
  PlEffect effect; /* of that face, in a fire zone */
} PlVictim;

/* What a fire mission brings down. */
typedef struct
{
  int n_stands, calibre; /* that it counts as */
  int index;             /* or 0 for smoke */
  PlLength radius;
  PlOrigin origin; /* of the figures behind the index */
} PlWeight;

/* Guns that an observer can ask for. */
typedef struct
{
  int name;          /* a PL_TOPIC_FACT */
  int stand;         /* whose unit the name may be about */
  gboolean is_minor; /* it is listed apart */
  gboolean is_heavy_only;
  PlOrigin origin; /* of its cell in the call table */
  PlRoll roll;
  PlWeight weight;
} PlOffer;

#define PL_MAX_CHANCES 8

typedef struct
{
  int result; /* a PL_TOPIC_RESULT */
  double chance;
} PlChance;

/* What an order would come to. */
typedef struct
{
  PlField fields[PL_MAX_FIELDS];
  PlRefusal caution; /* something to know that does not stop the order */
  gboolean is_blind; /* the range may not be measured, so there are no rolls or odds to show */
  int n_actors;      /* who can take part */

  /* Aimed at a stand. */
  PlLength range; /* or PL_NONE where nothing was measured */
  PlLength least_range;
  PlLength bands[PL_MAX_BANDS]; /* where each of the weapon's range bands ends, and then 0 */
  int n_rolls;
  PlForecastRoll rolls[PL_MAX_FORECAST_ROLLS];
  PlOdds odds;
  int n_chances; /* in place of the odds, where the results are not those; the mildest first */
  PlChance chances[PL_MAX_CHANCES];

  /* Aimed at a place. These figures are those of the first actor, whom the others follow. */
  PlLength cost;
  PlLength allowance; /* what is left of it before the move */
  PlPoint reach;      /* the farthest legal point on the way */
  int n_tracks;
  PlTrack tracks[PL_MAX_TRACKS];

  /* Aimed at a point or an area. */
  int factors; /* of each template */
  gboolean is_light;
  PlExtent extent; /* of all the templates together */
  int n_templates;
  PlTemplate templates[PL_MAX_TEMPLATES];
  PlLength radius; /* of a circle, in place of templates; or 0 */
  PlLength leeway; /* how far from its token the order may be aimed */
  PlWeight weight; /* in place of templates; all 0 if there is no fire zone */
  PlOffer offers[PL_MAX_FIELD_OPTIONS];
  int n_landmarks;
  PlPoint landmarks[PL_MAX_REGISTERED_POINTS]; /* where it is easier to aim */
  int n_victims;
  PlVictim victims[PL_MAX_VICTIMS];
} PlForecast;

/* Something that must be settled before the turn moves on. */
typedef struct
{
  int duty;
  int stand;  /* or PL_NONE */
  int number; /* of a token */
} PlDuty;

typedef struct _PlRun PlRun;

/* A rule set's own terms for what happens in any game. */
typedef struct
{
  int any_roll, arrival_roll, held_roll, taken_roll, way_out_roll;
  int die_reason, dice_reason, arrival_reason;
  int first_side_choice; /* which the second side and neither follow */
  int yes_choice, no_choice;
  int arrived_marker, arrived_note;
  int hold_choice; /* which stops an enemy's move so that the chooser can act; or PL_NONE */
} PlCommonTerms;

typedef struct
{
  const char *id;
  const PlVocabulary *topics; /* for each PlTopic */
  const PlOrderSpec *orders;  /* for each PL_TOPIC_ORDER */
  const PlFieldSpec *fields;  /* for each PL_TOPIC_FIELD */
  guint playable_phases;      /* bit n: play can be taken up at phase n */
  guint planning_phases;  /* bit n: phase n is for plotting artillery, which is secret and timed */
  guint moving_phases;    /* bit n: phase n is for moving, which is timed */
  guint replying_phases;  /* bit n: phase n belongs to the side whose turn it is not */
  guint shared_phases;    /* bit n: that side may attack in phase n too */
  gboolean has_spotting;  /* or else whatever is on the map is seen */
  guint64 hiding_options; /* bit n: with option n, nothing is known of the enemy beforehand */
  int n_shown_markers;    /* the first so many are on or off, and players may set them */
  int n_everyday_markers; /* the first so many of those are always to hand */

  guint passed_results; /* bit n: result n is a check that was passed */
  int short_marker;     /* what a stand has that is short of ammunition, and one that has none */
  int spent_marker;
  PlCommonTerms terms;

  gboolean has_player_turns; /* or else both sides act in each turn, and contest the initiative */
  gboolean has_figures;      /* each stand is one man or vehicle, and a unit acts as one */
  guint unit_markers;        /* bit n: all of a unit have shown marker n together */
  int hit_note;              /* which says that its other stand has hit this one, or PL_NONE */
  int join_note;             /* the same for a figure who joins the team of the other */
  int n_statuses;            /* how many PlStatus values it has a use for */
  gboolean scores_removed;   /* at half of what a destroyed stand is worth */

  /* Bit n: option n applies, having been chosen or following from one that was. It may be NULL. */
  guint64 (*list_options) (const PlScenario *scenario);

  /* Bit n: a turn of @scenario has phase n. */
  guint (*list_phases) (const PlScenario *scenario);

  gboolean (*marker_applies) (const PlStandType *type, int marker);

  /* Whether a stand is as good as lost, though it stays in play for now. */
  gboolean (*is_doomed) (const PlStandState *stand);

  /* Where a unit acts as one, adds the stands that act with @stand to the actors of @order. */
  void (*gather) (const PlView *view, int stand, PlOrder *order);

  /* On the table, the PL_TOPIC_FACT that was last said of where @stand is, or PL_NONE. It may be
   * NULL. */
  int (*recall_position) (const PlView *view, int stand);

  /* Which of the rule set's own orders can be given in this way of playing and this phase. */
  PlOrderSet (*offers) (const PlView *view);

  /* Whether @stand still has a use for an order of this kind. */
  gboolean (*can_act) (const PlView *view, int stand, int kind);

  /* Appends PlDuty. */
  void (*list_duties) (const PlView *view, GArray *duties);

  /* Sets an @order that is due, for the assistant to bring up unasked. Returns whether there is
   * one. It may be NULL. */
  gboolean (*suggest) (const PlView *view, PlOrder *order);

  /* Everywhere that the first actor of a move could get to, or NULL if it cannot move. */
  PlShading *(*reach) (const PlView *view, const PlOrder *order);

  /* What blocks the sight of @stand besides terrain. With PL_NONE, that of the naked eye.
   * It may be NULL. */
  void (*list_screens) (const PlView *view, int stand, PlScreens *screens);

  /* These two see only the rule set's own orders, with actors and any target in play. */
  PlRefusal (*check) (const PlView *view, const PlOrder *order);
  void (*forecast) (const PlView *view, const PlOrder *order, PlForecast *forecast);

  /* Carries out any order, common ones included. */
  void (*run) (PlRun *run, const PlOrder *order);

} PlRuleSet;

/* Returns NULL for an unknown id. */
const PlRuleSet *pl_rule_set_find (const char *id);

#define PL_N_RULE_SETS 2

const PlRuleSet *pl_rule_set_at (int index);
int pl_rule_set_index (const PlRuleSet *self);
const PlRuleSet *pl_rule_set_of (const PlCampaign *campaign);

/* Whether the option that @call depends on, if any, is in force. */
gboolean
pl_rule_set_heeds_call (const PlRuleSet *self, const PlScenario *scenario, const PlCall *call);

static inline const PlTerm *
pl_rule_set_term (const PlRuleSet *self, PlTopic topic, int term)
{
  g_assert (term >= 0 && term < self->topics[topic].n_terms);

  return &self->topics[topic].terms[term];
}

/* One that the referee can set aside. With PL_REFUSAL_NONE, the order is allowed. */
static inline PlRefusal
pl_refuse (int reason, int stand)
{
  return reason == PL_REFUSAL_NONE ? PL_ALLOWED : (PlRefusal){ reason, stand, FALSE };
}

static inline PlRefusal
pl_forbid (int reason, int stand)
{
  return (PlRefusal){ reason, stand, TRUE };
}

/* Whether @order goes ahead in spite of @refusal. */
static inline gboolean
pl_refusal_is_waived (PlRefusal refusal, const PlOrder *order)
{
  return refusal.reason == PL_REFUSAL_NONE
         || (order->overruled != PL_REFUSAL_NONE && !refusal.firm);
}

/* Of two stands' refusals, the one to show: the first, unless only the second can be set aside. */
static inline PlRefusal
pl_refusal_choose (PlRefusal first, PlRefusal second)
{
  return first.reason == PL_REFUSAL_NONE || (first.firm && !second.firm) ? second : first;
}

static inline void
pl_duties_add (GArray *duties, int duty, int stand)
{
  g_array_append_vals (duties, &(PlDuty){ duty, stand }, 1);
}

static inline void
pl_field_add_option (PlField *self, int option)
{
  if (self->n_options < PL_MAX_FIELD_OPTIONS)
    self->options[self->n_options++] = option;
}

/* Offers the values from @first to @last. */
static inline void
pl_field_add_options (PlField *self, int first, int last)
{
  for (int option = first; option <= last; option++)
    pl_field_add_option (self, option);
}

/* Takes @asked if that is on offer, and otherwise the first option. Returns the value. */
static inline int
pl_field_settle (PlField *self, int asked)
{
  self->value = self->n_options > 0 ? self->options[0] : PL_NONE;
  for (int i = 0; i < self->n_options; i++)
    if (self->options[i] == asked)
      self->value = asked;

  return self->value;
}

/* Leaves nothing to choose, so that a field that applies only states its value. */
static inline void
pl_field_fix (PlField *self)
{
  self->n_options = MIN (self->n_options, 1);
  self->options[0] = self->value;
}
