/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "skirmish.h"

#include "base/pl-dice.h"
#include "store/pl-bundle.h"

Skirmish *
skirmish_new (void)
{
  Skirmish *self = g_new0 (Skirmish, 1);

  self->campaign = pl_bundle_load_ratings ("fof");
  self->scenario = pl_scenario_new ();
  self->scenario->turns = self->scenario->initiative_turns = 6;
  self->scenario->map.width = self->scenario->map.height = 36 * PL_INCH;
  self->stands = g_array_new (FALSE, FALSE, sizeof (PlStandState));

  return self;
}

void
skirmish_free (Skirmish *self)
{
  g_clear_pointer (&self->battle, pl_battle_unref);
  g_array_unref (self->stands);
  pl_scenario_unref (self->scenario);
  pl_campaign_unref (self->campaign);
  g_free (self);
}

static PlPoint
at (double x, double y)
{
  return (PlPoint){ (PlLength) (x * PL_INCH), (PlLength) (y * PL_INCH) };
}

PlStandState *
skirmish_piece (Skirmish *self, int stand)
{
  return &g_array_index (self->stands, PlStandState, stand);
}

int
skirmish_add (Skirmish *self, int side, const char *types, double x, double y)
{
  g_auto (GStrv) ids = g_strsplit (types, " ", -1);
  int first = (int) self->stands->len;

  for (int i = 0; ids[i] != NULL; i++)
    {
      PlStandState stand = { first + i + 1,
                             1000 + first,
                             side,
                             pl_catalogue_find (self->campaign->catalogue, ids[i], 2004),
                             PL_QUALITY_AVERAGE,
                             .at = at (x + i, y),
                             .spotted = TRUE,
                             .assignment.attributes = { PL_QUALITY_AVERAGE, PL_QUALITY_AVERAGE } };

      if (i > 0
          && pl_profile_is_crew (pl_catalogue_get (self->campaign->catalogue, stand.type)->profile))
        {
          stand.at = at (x, y);
          stand.post = PL_POST_CARRIED;
          stand.carrier = first + 1;
        }

      g_array_append_val (self->stands, stand);
    }

  return first;
}

static gboolean
is_of_unit (Skirmish *self, int stand, int unit)
{
  return stand < (int) self->stands->len
         && skirmish_piece (self, stand)->unit == skirmish_piece (self, unit)->unit;
}

void
skirmish_load (Skirmish *self, int unit, int vehicle)
{
  for (int i = unit; is_of_unit (self, i, unit); i++)
    {
      skirmish_piece (self, i)->post = PL_POST_CARRIED;
      skirmish_piece (self, i)->carrier = skirmish_piece (self, vehicle)->id;
      skirmish_piece (self, i)->at = skirmish_piece (self, vehicle)->at;
    }
}

void
skirmish_add_area (Skirmish *self, const char *terrain, double x, double y, double size)
{
  const PlPoint corners[] = { at (x, y), at (x + size, y), at (x + size, y + size),
                              at (x, y + size) };

  pl_map_add_feature (&self->scenario->map,
                      pl_tables_find_terrain (self->campaign->tables, terrain), corners, 4, TRUE);
}

void
skirmish_rate (Skirmish *self, int unit, PlQuality quality, PlQuality morale)
{
  for (int i = unit; is_of_unit (self, i, unit); i++)
    {
      skirmish_piece (self, i)->quality = quality;
      skirmish_piece (self, i)->assignment.attributes.morale = morale;
    }
}

PlAttributes *
skirmish_attributes (Skirmish *self, int unit)
{
  return &skirmish_piece (self, unit)->assignment.attributes;
}

PlProfile *
skirmish_profile (Skirmish *self, int stand)
{
  g_autoptr (PlStandType) copy = pl_stand_type_copy (
      pl_catalogue_get (self->campaign->catalogue, skirmish_piece (self, stand)->type));

  pl_stand_type_read_profile (copy);
  skirmish_piece (self, stand)->type = pl_catalogue_append (self->campaign->catalogue, copy);

  return copy->profile;
}

void
skirmish_start (Skirmish *self, PlMode mode, PlFofPhase phase)
{
  PlSetting setting = pl_campaign_setting (self->campaign, self->scenario);
  PlState *opening;

  /* What was said of a unit's first stand goes for all of it. */
  for (int i = 1; i < (int) self->stands->len; i++)
    if (is_of_unit (self, i, i - 1))
      {
        skirmish_piece (self, i)->assignment = skirmish_piece (self, i - 1)->assignment;
        skirmish_piece (self, i)->formation = skirmish_piece (self, i - 1)->formation;
      }

  opening = pl_state_new (self->scenario, mode, skirmish_piece (self, 0), (int) self->stands->len);
  opening->now = (PlMoment){ 1, phase == PL_FOF_PHASE_END ? FOE : US, (int) phase };
  self->battle = pl_battle_new (&setting, opening, 1);
}

static int
find_term (PlTopic topic, const char *name)
{
  int term = pl_vocabulary_find (&pl_fof.topics[topic], name);

  if (term == PL_NONE)
    g_error ("There is no term “%s”", name);

  return term;
}

static int
read_int (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

PlOrder
skirmish_order (Skirmish *self, int kind, int actor, int target, const char *facts)
{
  g_auto (GStrv) words = g_strsplit_set (facts, " =", -1);
  PlOrder order = pl_order_make (kind, skirmish_stand (self, actor)->side);

  pl_order_add_actor (&order, actor);
  order.target = target;

  for (int i = 0; words[i] != NULL; i += 2)
    order.facts[find_term (PL_TOPIC_FIELD, words[i])] =
        g_ascii_isdigit (*words[i + 1]) ? read_int (words[i + 1]) * PL_INCH
                                        : find_term (PL_TOPIC_FACT, words[i + 1]);

  return order;
}

PlOrder
skirmish_move (Skirmish *self, int actor, double x, double y)
{
  PlOrder order = skirmish_order (self, PL_FOF_ORDER_MOVE, actor, PL_NONE, "");

  order.to = at (x, y);

  return order;
}

static PlAnswer
read_answer (const PlQuestion *question, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  if (*text == '=')
    return (PlAnswer){ PL_ANSWER_RESULT, .result = find_term (PL_TOPIC_RESULT, text + 1) };

  if (g_str_equal (text, "0"))
    return (PlAnswer){ PL_ANSWER_OUTCOME };

  if (question->n_options == 0)
    return (PlAnswer){ PL_ANSWER_FACES,
                       .faces = pl_faces_parse (text, question->roll.sides, NULL) };

  for (const PlOption *option = question->options; option < question->options + question->n_options;
       option++)
    if (option->choice == find_term (PL_TOPIC_CHOICE, words[0])
        && (words[1] == NULL || option->stand == read_int (words[1])))
      return (PlAnswer){ PL_ANSWER_CHOICE, .option = *option };

  g_error ("“%s” is not on offer", text);
}

static void
answer (Skirmish *self, const char *entry)
{
  const PlQuestion *question = pl_battle_question (self->battle);
  g_auto (GStrv) parts = g_strsplit (entry, ": ", 2);
  g_autoptr (GString) asked = g_string_new (NULL);
  g_auto (PlAnswer) given = { 0 };

  if (question == NULL)
    g_error ("Nothing is asked, where the script has “%s”", entry);

  g_string_append (asked, pl_rule_set_term (&pl_fof, PL_TOPIC_ROLL, question->roll.purpose)->name);

  if (strchr (parts[0], ' ') != NULL)
    g_string_append_printf (asked, " %dd%d", question->roll.dice.total, question->roll.sides);

  if (strchr (parts[0], '+') != NULL)
    g_string_append_printf (asked, " %d+", question->roll.needs.total);

  g_assert_cmpstr (asked->str, ==, parts[0]);
  given = read_answer (question, parts[1]);
  pl_play_answer (&pl_fof, self->battle, &given);
}

void
skirmish_begin (Skirmish *self, PlOrder order, const char *script)
{
  g_auto (GStrv) entries = g_strsplit (script, ";", -1);

  g_assert_cmpstr (skirmish_refusal (self, order), ==, "none");
  pl_play_order (&pl_fof, self->battle, &order, NULL);

  for (int i = 0; entries[i] != NULL; i++)
    answer (self, g_strstrip (entries[i]));
}

void
skirmish_play (Skirmish *self, PlOrder order, const char *script)
{
  skirmish_begin (self, order, script);

  if (pl_battle_question (self->battle) != NULL)
    g_error (
        "“%s” is still asked after “%s”",
        pl_rule_set_term (&pl_fof, PL_TOPIC_ROLL, pl_battle_question (self->battle)->roll.purpose)
            ->name,
        script);
}

void
skirmish_end_phase (Skirmish *self, const char *script)
{
  skirmish_play (self, pl_order_make (PL_ORDER_END_PHASE, self->battle->state->now.side), script);
}

void
skirmish_mark (Skirmish *self, int stand, PlFofMarker marker, int value)
{
  PlOrder order = skirmish_order (self, PL_ORDER_EDIT, stand, PL_NONE, "");

  order.edit = (PlEvent){ PL_EVENT_MARKER, PL_NONE, .marker = { (int) marker, value } };
  skirmish_play (self, order, "");
}

const char *
skirmish_refusal (Skirmish *self, PlOrder order)
{
  return pl_rule_set_term (&pl_fof, PL_TOPIC_REFUSAL,
                           pl_play_check (&pl_fof, self->battle, &order).reason)
      ->name;
}

const char *
skirmish_dice (Skirmish *self, PlOrder order)
{
  g_autofree PlForecast *forecast = g_new (PlForecast, 1);
  g_autoptr (GString) text = g_string_new (NULL);

  pl_play_forecast (&pl_fof, self->battle, &order, forecast);

  for (int i = 0; i < forecast->n_rolls; i++)
    g_string_append_printf (text, "%s%dd%d", i > 0 ? " " : "", forecast->rolls[i].roll.dice.total,
                            forecast->rolls[i].roll.sides);

  return g_intern_string (text->str);
}

const char *
skirmish_shot (Skirmish *self, int firer, int target, const char *facts)
{
  return skirmish_dice (self, skirmish_order (self, PL_FOF_ORDER_ATTACK, firer, target, facts));
}

const char *
skirmish_fire_order (Skirmish *self)
{
  const PlRecord *record = pl_battle_record (self->battle, self->battle->records->len - 1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < record->events->len; i++)
    {
      const PlEvent *event = pl_record_event (record, i);

      if (event->kind == PL_EVENT_ATTACKED)
        g_string_append_printf (text, "%s%d>%d", text->len > 0 ? " " : "",
                                pl_state_unit_start (self->battle->state, event->stand),
                                pl_state_unit_start (self->battle->state, event->attacked.target));
    }

  return g_intern_string (text->str);
}

const PlStandState *
skirmish_stand (Skirmish *self, int stand)
{
  return &self->battle->state->stands[stand];
}

gboolean
skirmish_has (Skirmish *self, int stand, PlFofMarker marker)
{
  return skirmish_stand (self, stand)->markers[marker] != 0;
}
