/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-narrator.h"

#include <glib/gi18n.h>

#include "base/pl-dice.h"
#include "narrate/pl-plan-words.h"
#include "narrate/pl-words.h"

PlNarrator
pl_narrator_make (const PlCampaign *campaign, const PlBattle *battle)
{
  return (PlNarrator){ pl_rule_set_of (campaign), battle, campaign->roster };
}

static gboolean
is_unseen (const PlNarrator *self, int stand)
{
  return self->known != NULL && pl_stand_is_unseen (&self->known->stands[stand]);
}

const char *
pl_narrator_stand (const PlNarrator *self, int stand)
{
  const PlStandState *state = &self->battle->opening->stands[stand];

  if (is_unseen (self, stand))
    return _ ("An unseen stand");
  if (self->roster == NULL)
    return pl_catalogue_get (self->battle->setting.catalogue, state->type)->name;

  return pl_roster_find_stand (self->roster, state->id)->name;
}

const char *
pl_narrator_unit (const PlNarrator *self, int stand)
{
  if (self->roster == NULL || is_unseen (self, stand))
    return pl_narrator_stand (self, stand);

  return pl_stand_state_unit (&self->battle->opening->stands[stand], self->roster)->name;
}

const char *
pl_narrator_actor (const PlNarrator *self, int stand)
{
  const PlStandType *type =
      pl_catalogue_get (self->battle->setting.catalogue, self->battle->opening->stands[stand].type);

  return self->rules->has_figures && type->kind != PL_KIND_VEHICLE
             ? pl_narrator_unit (self, stand)
             : pl_narrator_stand (self, stand);
}

const char *
pl_narrator_subject (const PlNarrator *self, const PlRoll *roll)
{
  return (pl_phrase (self->rules, PL_TOPIC_ROLL, roll->purpose)->is_personal
              ? pl_narrator_stand
              : pl_narrator_actor) (self, roll->stand);
}

const char *
pl_narrator_side (const PlNarrator *self, int side)
{
  return pl_roster_find_side (self->roster, self->battle->setting.scenario->forces[side].side)
      ->name;
}

char *
pl_narrator_length (const PlNarrator *self, PlLength length)
{
  return pl_words_length_in (self->battle->setting.scenario, length);
}

/* What a sentence is about. */
typedef struct
{
  int stand;
  int number;
  PlLength length;
  PlId other;
  const char *who; /* in place of the stand's name, or NULL */
} Subject;

static const char *
name_way_in (const PlNarrator *self, int index)
{
  const PlStandState *stand = index != PL_NONE ? &self->battle->opening->stands[index] : NULL;
  const PlForce *force =
      stand != NULL ? &self->battle->setting.scenario->forces[stand->side] : NULL;
  const PlPlacement *placement = force != NULL ? pl_force_find_placement (force, stand->id) : NULL;

  if (placement == NULL || is_unseen (self, index))
    return "";

  return placement->off_board
             ? _ ("Off-board")
             : pl_plan_words_edge (pl_force_entry_edge (force, placement->approach));
}

static const char *
name_or_not (const PlNarrator *self, int stand)
{
  return stand != PL_NONE ? pl_narrator_stand (self, stand) : _ ("the stand");
}

/* In one pass, so that a name with braces in it stays a name. */
static char *
fill (const PlNarrator *self, const char *sentence, Subject subject)
{
  const PlScenario *scenario = self->battle->setting.scenario;
  g_autofree char *distance = pl_narrator_length (self, subject.length);
  g_autofree char *number = g_strdup_printf ("%d", subject.number);
  int other = pl_state_find (self->battle->opening, subject.other);
  const char *const slots[][2] = {
    { "{edge}", name_way_in (self, subject.stand) },
    { "{stand}", subject.who != NULL ? subject.who : name_or_not (self, subject.stand) },
    { "{unit}", subject.stand == PL_NONE   ? _ ("the unit")
                : self->rules->has_figures ? pl_narrator_actor (self, subject.stand)
                                           : pl_narrator_unit (self, subject.stand) },
    { "{other}", other != PL_NONE ? pl_narrator_actor (self, other) : name_or_not (self, other) },
    { "{number}", number },
    { "{length}", distance },
    { "{objective}", subject.number > 0 && subject.number <= (int) scenario->objectives->len
                         ? pl_scenario_objective (scenario, subject.number - 1)->name
                         : "" },
    { "{first}", self->roster != NULL ? pl_narrator_side (self, 0) : "" },
    { "{second}", self->roster != NULL ? pl_narrator_side (self, 1) : "" },
  };
  GString *text = g_string_new (NULL);

  while (*sentence != '\0')
    {
      gsize i = 0;

      while (i < G_N_ELEMENTS (slots) && !g_str_has_prefix (sentence, slots[i][0]))
        i++;

      if (i < G_N_ELEMENTS (slots))
        {
          g_string_append (text, slots[i][1]);
          sentence += strlen (slots[i][0]);
        }
      else
        {
          g_string_append_c (text, *sentence++);
        }
    }

  return g_string_free (text, FALSE);
}

char *
pl_narrator_fill (const PlNarrator *self, const char *sentence, int stand)
{
  return fill (self, sentence, (Subject){ stand });
}

static char *
cite (const PlNarrator *self, PlTopic topic, int term, Subject subject)
{
  g_autofree char *sentence = fill (self, pl_phrase_label (self->rules, topic, term), subject);
  const char *section = pl_rule_set_term (self->rules, topic, term)->section;

  return section != NULL ? g_strdup_printf ("%s (§%s)", sentence, section)
                         : g_steal_pointer (&sentence);
}

char *
pl_narrator_cite (const PlNarrator *self, PlTopic topic, int term, int stand)
{
  return cite (self, topic, term, (Subject){ stand });
}

char *
pl_narrator_token (const PlNarrator *self, const PlToken *token)
{
  const char *kind = pl_phrase_label (self->rules, PL_TOPIC_TOKEN, token->kind);

  if (token->kind == PL_TOKEN_LABEL)
    return g_strdup (*token->name != '\0' ? token->name : kind);
  if (token->length == 0 && token->number == 0)
    /* Translators: something with only a direction, such as the wind, and its compass bearing. */
    return g_strdup_printf (_ ("%s towards %d°"), kind, token->facing / PL_DEGREE);

  return g_strdup_printf ("%s %d · %s", kind, token->number, pl_narrator_side (self, token->side));
}

char *
pl_narrator_post (const PlNarrator *self, const PlStandState *stand)
{
  const PlPlacement *placement =
      pl_scenario_find_placement (self->battle->setting.scenario, stand->side,
                                  stand->carrier != 0 ? stand->carrier : stand->id);

  if (stand->post == PL_POST_CARRIED)
    return g_strdup_printf (
        _ ("Carried by %s"),
        name_or_not (self, pl_state_find (self->battle->opening, stand->carrier)));
  if (stand->post == PL_POST_RESERVE && placement != NULL && placement->needs > 0)
    return g_strdup_printf (_ ("Arrives from turn %d, on %d+"), placement->arrives,
                            placement->needs);
  if (stand->post == PL_POST_RESERVE && placement != NULL)
    return g_strdup_printf (_ ("Arrives on turn %d"), placement->arrives);

  return g_strdup (_ ("Off the table"));
}

char *
pl_narrator_cost (const PlNarrator *self, const PlForecast *forecast)
{
  g_autofree char *cost = pl_narrator_length (self, forecast->cost);
  g_autofree char *allowance = pl_narrator_length (self, forecast->allowance);

  /* Translators: what a move costs, and the allowance that is left for it. */
  return g_strdup_printf (_ ("%s of %s"), cost, allowance);
}

char *
pl_narrator_duty (const PlNarrator *self, const PlDuty *duty)
{
  return cite (self, PL_TOPIC_DUTY, duty->duty, (Subject){ duty->stand, duty->number });
}

char *
pl_narrator_link (const PlNarrator *self, const PlLink *link)
{
  return fill (self, pl_phrase_label (self->rules, PL_TOPIC_DUTY, link->duty),
               (Subject){ link->stand, .other = link->other != PL_NONE
                                                    ? self->battle->opening->stands[link->other].id
                                                    : 0 });
}

char *
pl_narrator_option (const PlNarrator *self, const PlOption *option)
{
  return fill (self, pl_phrase_label (self->rules, PL_TOPIC_CHOICE, option->choice),
               (Subject){ option->stand, .length = option->length });
}

char *
pl_narrator_purpose (const PlNarrator *self, const PlRoll *roll)
{
  return fill (self, pl_phrase_label (self->rules, PL_TOPIC_ROLL, roll->purpose),
               (Subject){ roll->stand, roll->number });
}

const char *
pl_narrator_verdict (const PlNarrator *self, const PlRoll *roll, int outcome)
{
  const PlPhrase *phrase = pl_phrase (self->rules, PL_TOPIC_ROLL, roll->purpose);

  if (phrase->yes == NULL)
    return outcome > 0 ? _ ("Passed") : _ ("Failed");
  if (outcome == 0)
    return _ (phrase->no);

  return _ (outcome < pl_roll_greatest_outcome (roll) && phrase->partly != NULL ? phrase->partly
                                                                                : phrase->yes);
}

static char *
describe_graded_roll (const PlRoll *roll)
{
  int late = roll->needs.total - roll->margin;

  if (late > roll->sides)
    return g_strdup (_ ("1 die, no chance"));
  if (roll->needs.total > roll->sides)
    return g_strdup_printf (_ ("1 die, %d+ next turn"), late);
  if (roll->margin == 0 || late <= 1)
    return g_strdup_printf (roll->margin == 0 ? _ ("1 die, %d+ now")
                                              : _ ("1 die, %d+ now, else next turn"),
                            roll->needs.total);

  return g_strdup_printf (_ ("1 die, %d+ now, %d+ next turn"), roll->needs.total, late);
}

char *
pl_narrator_roll (const PlRuleSet *rules, const PlRoll *roll)
{
  int dice = roll->dice.total;
  int checks_on = roll->needs.total - roll->margin;

  if (roll->reading == PL_READING_GRADE)
    return describe_graded_roll (roll);
  if (rules->has_figures && roll->reading != PL_READING_SUM && roll->reading != PL_READING_BEST
      && roll->reading != PL_READING_LOW)
    /* Translators: how many dice to roll, their size, and the face that succeeds. */
    return g_strdup_printf (_ ("%dd%d, %d+"), dice, roll->sides, roll->needs.total);

  if (roll->reading == PL_READING_SUM || (rules->has_figures && roll->reading == PL_READING_BEST))
    /* Translators: how many dice to roll, and how many sides each has. */
    return g_strdup_printf (_ ("%dd%d"), dice, roll->sides);
  if (roll->reading == PL_READING_LOW)
    return roll->needs.total == 1 ? g_strdup (_ ("1 die, on a 1"))
                                  : g_strdup_printf (_ ("1 die, on 1–%d"), roll->needs.total);
  if (checks_on > roll->sides)
    return g_strdup_printf (ngettext ("%d die, no chance", "%d dice, no chance", dice), dice);
  if (roll->needs.total > roll->sides)
    return g_strdup_printf (
        ngettext ("%d die, %d+ forces a check", "%d dice, %d+ forces a check", dice), dice,
        checks_on);
  if (roll->margin > 0)
    return g_strdup_printf (ngettext ("%d die, %d kills, %d+ forces a check",
                                      "%d dice, %d kills, %d+ forces a check", dice),
                            dice, roll->needs.total, checks_on);

  /* Translators: how many dice to roll, and the face that succeeds. */
  return g_strdup_printf (ngettext ("%d die, %d+", "%d dice, %d+", dice), dice, roll->needs.total);
}

static void
append_working (GString *text,
                const PlRuleSet *rules,
                const PlWorking *working,
                const char *base_suffix)
{
  for (int i = 0; i < working->n_parts; i++)
    {
      const PlPart *part = &working->parts[i];
      const char *section = pl_rule_set_term (rules, PL_TOPIC_REASON, part->reason)->section;
      const char *sign = part->value < 0 ? "−" : i > 0 ? "+" : "";

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                              pl_phrase_label (rules, PL_TOPIC_REASON, part->reason));

      if (i == 0 || part->value != 0)
        g_string_append_printf (text, "\u00a0%s%d%s", sign, ABS (part->value),
                                i == 0 ? base_suffix : "");

      if (section != NULL)
        g_string_append_printf (text, "\u00a0§%s", section);
    }
}

char *
pl_narrator_working (const PlNarrator *self, const PlRoll *roll)
{
  GString *text = g_string_new (NULL);

  if (roll->dice.n_parts > 1 || pl_roll_is_pool (roll))
    {
      append_working (text, self->rules, &roll->dice, "");
      g_string_append (text, "; ");
    }

  if (roll->reading != PL_READING_LOW && roll->reading != PL_READING_SUM)
    append_working (text, self->rules, &roll->needs, "+");
  else if (pl_rule_set_term (self->rules, PL_TOPIC_ROLL, roll->purpose)->section != NULL)
    g_string_append_printf (text, "§%s",
                            pl_rule_set_term (self->rules, PL_TOPIC_ROLL, roll->purpose)->section);

  return g_string_free (text, FALSE);
}

static char *
name_range (const PlNarrator *self, PlLength range)
{
  g_autofree char *length = pl_narrator_length (self, range);

  return range < PL_MAX_LENGTH ? g_strdup_printf ("≤\u00a0%s", length) : g_strdup (_ ("Farther"));
}

char *
pl_narrator_fact (const PlNarrator *self, int field, int value)
{
  switch (self->rules->fields[field].kind)
    {
    case PL_FIELD_WEAPON:
      return g_strdup (pl_phrase_label (self->rules, PL_TOPIC_WEAPON, value));
    case PL_FIELD_FACT:
      return g_strdup (pl_phrase_label (self->rules, PL_TOPIC_FACT, value));
    case PL_FIELD_TERRAIN:
      return g_strdup (pl_words_terrain (pl_tables_terrain (self->battle->setting.tables, value)));
    case PL_FIELD_RANGE:
      return name_range (self, value);

    case PL_FIELD_STAND:
      if (self->rules->has_figures)
        return g_strdup (pl_narrator_actor (self, value));

      return g_strdup (pl_catalogue_get (self->battle->setting.catalogue,
                                         self->battle->opening->stands[value].type)
                                   ->role
                               == PL_ROLE_OBSERVER
                           ? pl_narrator_stand (self, value)
                           : pl_narrator_unit (self, value));
    case PL_FIELD_DEGREES:
      return g_strdup_printf ("%d°", value);
    case PL_FIELD_NUMBER:
    case PL_FIELD_OFFER:
      break;
    }

  return g_strdup_printf ("%d", value);
}

char *
pl_narrator_moment (const PlNarrator *self, PlMoment moment)
{
  /* Translators: the turn's number, whose turn it is, and the phase. */
  return g_strdup_printf (_ ("Turn %d · %s · %s"), moment.turn,
                          pl_narrator_side (self, moment.side),
                          pl_phrase_label (self->rules, PL_TOPIC_PHASE, moment.phase));
}

char *
pl_narrator_outcome (const PlNarrator *self, const PlOutcome *outcome)
{
  int first = MAX (outcome->winner, 0);
  g_autofree char *own = pl_words_half_points (outcome->half_points[first]);
  g_autofree char *other = pl_words_half_points (outcome->half_points[pl_enemy_of (first)]);

  if (outcome->winner == PL_NONE)
    return g_strdup_printf (_ ("A draw, %s to %s"), own, other);
  if (outcome->ending == PL_ENDING_CONCEDED)
    return g_strdup_printf (_ ("%s wins by concession, %s to %s"), pl_narrator_side (self, first),
                            own, other);

  return g_strdup_printf (
      outcome->grade == PL_GRADE_DECISIVE ? _ ("%s wins, %s to %s: a decisive victory")
      : outcome->grade == PL_GRADE_CLEAR  ? _ ("%s wins, %s to %s: a clear victory")
                                          : _ ("%s wins, %s to %s: a narrow victory"),
      pl_narrator_side (self, first), own, other);
}

char *
pl_narrator_result (const PlNarrator *self)
{
  PlOutcome outcome = pl_battle_outcome (self->battle);

  if (pl_battle_get_claim (self->battle, PL_CLAIM_RESULT, 0, PL_NONE) == PL_NONE)
    return pl_narrator_outcome (self, &self->battle->state->outcome);
  if (outcome.winner == PL_NONE)
    return g_strdup (_ ("A draw, by the referee’s word"));

  return g_strdup_printf (
      outcome.grade == PL_GRADE_DECISIVE ? _ ("%s wins decisively, by the referee’s word")
      : outcome.grade == PL_GRADE_CLEAR  ? _ ("%s wins clearly, by the referee’s word")
                                         : _ ("%s wins narrowly, by the referee’s word"),
      pl_narrator_side (self, outcome.winner));
}

static char *
tell_reading (const PlNarrator *self, const PlRoll *roll, int outcome)
{
  if (pl_roll_has_verdict (roll))
    return g_strdup (pl_narrator_verdict (self, roll, outcome));

  /* Translators: what is read from a roll, such as Hits or Best die, and its value. */
  return g_strdup_printf (C_ ("roll", "%s %d"),
                          pl_phrase_text (self->rules, PL_TOPIC_ROLL, roll->purpose), outcome);
}

static char *
tell_roll (const PlNarrator *self, const PlRecord *record, const PlEvent *event)
{
  const PlRoll *roll = &event->rolled.roll;
  GBytes *faces = pl_record_answer (record, event->rolled.answer)->faces;
  g_autofree char *shown = faces != NULL ? pl_faces_to_string (faces) : NULL;
  g_autofree char *asked = pl_narrator_roll (self->rules, roll);
  g_autofree char *purpose = pl_narrator_purpose (self, roll);
  g_autofree char *reading = tell_reading (self, roll, event->rolled.outcome);
  g_autofree char *answer =
      shown != NULL && !(roll->reading == PL_READING_SUM && roll->dice.total == 1)
          ? g_strdup_printf ("%s → %s", shown, reading)
          : g_strdup (reading);
  GString *text = g_string_new (NULL);

  if (roll->stand != PL_NONE)
    /* Translators: what a roll is for, whom it concerns, its dice, and how it came out. */
    g_string_printf (text, C_ ("roll", "%s, %s (%s): %s"), purpose,
                     pl_narrator_subject (self, roll), asked, answer);
  else
    /* Translators: what a roll is for, its dice, and how it came out. */
    g_string_printf (text, C_ ("roll", "%s (%s): %s"), purpose, asked, answer);

  if (roll->reading == PL_READING_MATCH)
    {
      int n_hits = pl_record_match (record, event).n_hits;

      g_string_append (text, " · ");
      g_string_append_printf (text, ngettext ("%d hit gets through", "%d hits get through", n_hits),
                              n_hits);
    }

  return g_string_free (text, FALSE);
}

static char *
tell_objective (const PlNarrator *self, const PlEvent *event)
{
  const PlObjective *objective =
      pl_scenario_objective (self->battle->setting.scenario, event->objective.index);
  const char *name = objective->name;

  if (objective->goal == PL_GOAL_EXIT)
    return g_strdup_printf (
        ngettext ("%s: %d stand has left", "%s: %d stands have left", event->objective.exits), name,
        event->objective.exits);

  if (objective->goal == PL_GOAL_CONDITION || objective->goal >= PL_GOAL_TARGET)
    return event->objective.holder == PL_NONE
               ? g_strdup_printf (_ ("Nobody has achieved “%s”"), name)
               : g_strdup_printf (_ ("%s achieves “%s”"),
                                  pl_narrator_side (self, event->objective.holder), name);

  if (event->objective.holder == PL_NONE)
    return g_strdup_printf (_ ("Nobody holds %s"), name);

  return g_strdup_printf (_ ("%s takes %s"), pl_narrator_side (self, event->objective.holder),
                          name);
}

static char *
tell_edit (const PlNarrator *self, const PlEvent *event)
{
  const char *stand = pl_narrator_stand (self, event->stand);

  if (event->kind == PL_EVENT_MOVED || event->kind == PL_EVENT_POSTED)
    return g_strdup_printf (_ ("The referee moves %s"), stand);
  if (event->kind == PL_EVENT_STATUS)
    return g_strdup_printf (_ ("The referee marks %s: %s"), stand,
                            pl_words_status (self->rules, event->status));
  if (event->kind == PL_EVENT_QUALITY)
    return g_strdup_printf (_ ("The referee marks %s: %s"), stand,
                            pl_words_quality (self->rules, event->quality));
  if (event->kind != PL_EVENT_MARKER || event->marker.marker >= self->rules->n_shown_markers)
    return NULL;

  return g_strdup_printf (event->marker.value != 0 ? _ ("The referee marks %s: %s")
                                                   : _ ("The referee takes a marker off %s: %s"),
                          stand,
                          pl_phrase_label (self->rules, PL_TOPIC_MARKER, event->marker.marker));
}

static char *
tell_token (const PlRecord *record, const PlEvent *event)
{
  if (event->token.is.kind == PL_TOKEN_NONE)
    return g_strdup_printf (_ ("The referee takes off a marker: %s"), record->order.name);

  return g_strdup_printf (_ ("The referee places a marker: %s"), event->token.is.name);
}

static gboolean
places_secret (const PlRecord *record)
{
  for (guint i = 0; i < record->events->len; i++)
    if (pl_record_event (record, i)->kind == PL_EVENT_TOKEN
        && pl_record_event (record, i)->token.is.is_secret)
      return TRUE;

  return FALSE;
}

/* The section would tell a barrage from a decoy. */
static char *
tell_overruling (const PlNarrator *self, const PlRecord *record, const PlEvent *event)
{
  const char *section = pl_rule_set_term (self->rules, PL_TOPIC_REFUSAL, event->overruled)->section;

  if (section == NULL || places_secret (record))
    return g_strdup (_ ("The referee overrules a refusal"));

  return g_strdup_printf (_ ("The referee overrules §%s"), section);
}

static gboolean
is_same_deed (const PlNarrator *self, const PlEvent *a, const PlEvent *b)
{
  const PlStandState *stands = self->battle->opening->stands;

  if (a->kind != b->kind || a->audience != b->audience || a->stand == PL_NONE || b->stand == PL_NONE
      || a->stand == b->stand || stands[a->stand].unit != stands[b->stand].unit)
    return FALSE;
  if (a->kind == PL_EVENT_ATTACKED)
    return a->attacked.target == b->attacked.target && a->attacked.weapon == b->attacked.weapon;

  return a->note.note != self->rules->hit_note && a->note.note == b->note.note
         && a->note.length == b->note.length && a->note.number == b->note.number
         && a->note.other == b->note.other;
}

/* How many more of the unit do the same as @event, straight after it or, if @step is -1, before. */
static int
count_company (const PlNarrator *self, const PlRecord *record, const PlEvent *event, int step)
{
  int count = 0;

  for (gssize i = event - pl_record_event (record, 0) + step; i >= 0 && i < record->events->len;
       i += step)
    {
      const PlEvent *other = pl_record_event (record, i);

      if (is_same_deed (self, event, other))
        count++;
      else if (other->kind != PL_EVENT_MARKER && other->kind != PL_EVENT_STATUS
               && other->kind != PL_EVENT_POSTED && other->kind != PL_EVENT_MOVED)
        break;
    }

  return count;
}

/* What several stands of a unit do together gets one line. */
static char *
tell_deed (const PlNarrator *self, const PlRecord *record, const PlEvent *event)
{
  int others = event->stand != PL_NONE && is_unseen (self, event->stand)
                   ? 0
                   : count_company (self, record, event, 1);
  g_autofree char *who =
      others > 0 ? g_strdup_printf ("%s (%d)", pl_narrator_unit (self, event->stand), others + 1)
                 : g_strdup (name_or_not (self, event->stand));

  if (count_company (self, record, event, -1) > 0)
    return NULL;
  if (event->kind == PL_EVENT_NOTE)
    return cite (
        self, PL_TOPIC_NOTE, event->note.note,
        (Subject){ event->stand, event->note.number, event->note.length, event->note.other, who });

  /* Translators: the firer, the target and the weapon. */
  return g_strdup_printf (_ ("%s fires at %s: %s"),
                          others > 0 ? who : pl_narrator_actor (self, event->stand),
                          pl_narrator_actor (self, event->attacked.target),
                          pl_phrase_label (self->rules, PL_TOPIC_WEAPON, event->attacked.weapon));
}

char *
pl_narrator_event (const PlNarrator *self, const PlRecord *record, const PlEvent *event)
{
  switch (event->kind)
    {
    case PL_EVENT_PHASE:
      return pl_narrator_moment (self, event->phase);
    case PL_EVENT_MOVED:
    case PL_EVENT_MARKER:
    case PL_EVENT_STATUS:
    case PL_EVENT_QUALITY:
    case PL_EVENT_POSTED:
      return event->by_referee ? tell_edit (self, event) : NULL;
    case PL_EVENT_TOKEN:
      return event->by_referee ? tell_token (record, event) : NULL;
    case PL_EVENT_OBJECTIVE:
      return tell_objective (self, event);
    case PL_EVENT_MODE:
      return g_strdup (_ ("The rest of the battle is recorded by its result only"));
    case PL_EVENT_ENDED:
      return pl_narrator_outcome (self, &event->ended);
    case PL_EVENT_ATTACKED:
    case PL_EVENT_NOTE:
      return tell_deed (self, record, event);
    case PL_EVENT_ROLLED:
      return tell_roll (self, record, event);
    case PL_EVENT_RESULT:
      return pl_narrator_fill (self, pl_phrase_text (self->rules, PL_TOPIC_RESULT, event->result),
                               event->stand);
    case PL_EVENT_OVERRULED:
      return tell_overruling (self, record, event);
    case PL_EVENT_SPOTTED:
      break;
    }

  return NULL;
}
