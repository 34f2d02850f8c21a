/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <order>: what was asked for, the answers that it was given, and its events. */

#include <glib/gi18n.h>

#include "base/pl-dice.h"
#include "store/pl-sections.h"

static void
fact_attribute (const PlBattleXml *context, int field, int *value)
{
  switch (context->rules->fields[field].kind)
    {
    case PL_FIELD_WEAPON:
      pl_term_attribute (context, "value", PL_TOPIC_WEAPON, value);
      break;
    case PL_FIELD_FACT:
      pl_term_attribute (context, "value", PL_TOPIC_FACT, value);
      break;
    case PL_FIELD_TERRAIN:
      pl_terrain_attribute (context->xml, "value", context->battle->setting.tables, value);
      break;
    case PL_FIELD_STAND:
      pl_stand_attribute (context, "value", value);
      break;
    case PL_FIELD_OFFER:
      pl_xml_int (context->xml, "value", value, 0, G_MAXINT);
      break;
    case PL_FIELD_RANGE:
      pl_xml_int (context->xml, "value", value, 0, PL_MAX_LENGTH);
      break;

    case PL_FIELD_DEGREES:
    case PL_FIELD_NUMBER:
      pl_xml_int (context->xml, "value", value, 0, PL_MAX_DICE);
      break;
    }
}

void
pl_facts_xml (const PlBattleXml *context, int *facts)
{
  for (int i = 0; i < context->rules->topics[PL_TOPIC_FIELD].n_terms; i++)
    {
      int field = i;

      if (pl_xml_enter (context->xml, "fact", facts[i] != PL_NONE))
        {
          pl_term_attribute (context, "field", PL_TOPIC_FIELD, &field);
          fact_attribute (context, field, &facts[field]);
          pl_xml_leave (context->xml);
        }
    }
}

/* An edit is stored as the event that it makes. An order's has no stand of its own. */
static void
edit_xml (const PlBattleXml *context, PlEvent *edit, gboolean is_whole)
{
  if (!pl_event_xml (context, edit, TRUE) || edit->kind >= PL_EVENT_ATTACKED
      || edit->kind == PL_EVENT_POSTED
      || (is_whole && edit->stand == PL_NONE && pl_event_kind_needs_stand (edit->kind)))
    pl_xml_fail (context->xml, _ ("the edit does not say what to change"));
}

static void
waypoints_xml (PlXml *xml, PlOrder *order)
{
  for (int i = 0; i < PL_MAX_WAYPOINTS && pl_xml_enter (xml, "via", i < order->n_waypoints);
       i++, pl_xml_leave (xml))
    {
      pl_xml_point (xml, &order->waypoints[i]);
      if (pl_xml_is_reading (xml))
        order->n_waypoints++;
    }
}

static void
declarations_xml (const PlBattleXml *context, PlOrder *order)
{
  for (int i = 0;
       i < PL_MAX_DECLARED && pl_xml_enter (context->xml, "declared", i < order->n_declared);
       i++, pl_xml_leave (context->xml))
    {
      if (pl_xml_is_reading (context->xml))
        {
          for (int field = 0; field < PL_MAX_FIELDS; field++)
            order->declared[i].facts[field] = PL_NONE;
          order->n_declared++;
        }

      pl_stand_attribute (context, "stand", &order->declared[i].stand);
      pl_facts_xml (context, order->declared[i].facts);
    }
}

/* The battle holds the orders before this one. */
static void
check_turn (const PlBattleXml *context, const PlOrder *order)
{
  if (order->kind == PL_ORDER_BEGIN && context->battle->records->len > 0)
    pl_xml_fail (context->xml, _ ("the battle begins a second time"));
  if (order->kind != PL_ORDER_EDIT && pl_state_is_over (context->battle->state))
    pl_xml_fail (context->xml, _ ("an order is given after the battle has ended"));
}

static void
order_xml (const PlBattleXml *context, PlOrder *order)
{
  PlXml *xml = context->xml;
  PlAim aim;

  pl_term_attribute (context, "kind", PL_TOPIC_ORDER, &order->kind);
  pl_side_attribute (xml, "side", context->battle->setting.scenario, &order->side);
  pl_optional_stand_attribute (context, "target", &order->target);
  if (pl_xml_has (xml, "overruled", order->overruled != PL_REFUSAL_NONE))
    pl_term_attribute (context, "overruled", PL_TOPIC_REFUSAL, &order->overruled);

  if (pl_xml_is_reading (xml))
    check_turn (context, order);

  aim = context->rules->orders[order->kind].aim;
  if (aim != PL_AIM_NONE && aim != PL_AIM_STAND)
    pl_xml_point (xml, &order->to);
  pl_xml_flag (xml, "partial", &order->is_partial);
  if (pl_xml_has (xml, "token", order->token != PL_NONE))
    pl_xml_int (xml, "token", &order->token, 0, PL_MAX_TOKENS - 1);
  pl_token_name_attribute (xml, order->name);
  if (order->kind == PL_ORDER_ROLL)
    {
      pl_xml_int (xml, "dice", &order->n_dice, 1, PL_MAX_FREE_DICE);
      pl_xml_int (xml, "sides", &order->n_sides, 2, PL_MAX_SIDES);
    }

  pl_stands_xml (context, "actor", order->actors, &order->n_actors, PL_MAX_ACTORS);
  pl_stands_xml (context, "covered", order->covered, &order->n_covered, PL_MAX_ACTORS);
  waypoints_xml (xml, order);
  declarations_xml (context, order);
  pl_facts_xml (context, order->facts);

  if (pl_xml_enter (xml, "until", order->kind == PL_ORDER_CATCH_UP))
    {
      pl_moment_attributes (context, &order->until);
      pl_xml_leave (xml);
    }
  else if (order->kind == PL_ORDER_CATCH_UP)
    {
      pl_xml_fail (xml, _ ("an order to catch up needs an “until”"));
    }

  if (pl_xml_enter (xml, "change", order->kind == PL_ORDER_EDIT))
    {
      edit_xml (context, &order->edit, FALSE);
      pl_xml_leave (xml);
    }
  else if (order->kind == PL_ORDER_EDIT)
    {
      pl_xml_fail (xml, _ ("an edit needs a “change”"));
    }
}

static void
faces_attribute (PlXml *xml, GBytes **faces)
{
  g_autofree char *text = pl_xml_is_reading (xml) ? NULL : pl_faces_to_string (*faces);
  g_autoptr (GError) error = NULL;

  pl_xml_string (xml, "faces", &text);
  if (pl_xml_is_reading (xml) && (*faces = pl_faces_parse (text, G_MAXUINT8, &error)) == NULL)
    pl_xml_fail (xml, "%s", error->message);
}

static void
option_attributes (const PlBattleXml *context, PlOption *option)
{
  pl_term_attribute (context, "choice", PL_TOPIC_CHOICE, &option->choice);
  pl_optional_stand_attribute (context, "actor", &option->stand);

  if (pl_xml_has (context->xml, "weapon", option->weapon != PL_NONE))
    pl_term_attribute (context, "weapon", PL_TOPIC_WEAPON, &option->weapon);
  else if (pl_xml_is_reading (context->xml))
    option->weapon = PL_NONE;
  pl_xml_optional_int (context->xml, "length", &option->length, 0, PL_MAX_LENGTH);
}

static void
answer_xml (const PlBattleXml *context, PlAnswer *answer)
{
  PlXml *xml = context->xml;

  pl_xml_term (xml, "kind", &pl_answer_kinds, (int *) &answer->kind);

  if (answer->kind != PL_ANSWER_EDIT)
    {
      pl_term_attribute (context, "to", PL_TOPIC_ROLL, &answer->tag.purpose);
      pl_optional_stand_attribute (context, "stand", &answer->tag.stand);
      pl_xml_int (xml, "dice", &answer->tag.dice, 0, G_MAXINT);
      pl_xml_int (xml, "needs", &answer->tag.needs, G_MININT16, G_MAXINT16);
    }

  switch (answer->kind)
    {
    case PL_ANSWER_FACES:
    case PL_ANSWER_GENERATED:
      faces_attribute (xml, &answer->faces);
      break;
    case PL_ANSWER_OUTCOME:
      pl_xml_int (xml, "outcome", &answer->outcome, 0, PL_MAX_DICE);
      break;
    case PL_ANSWER_RESULT:
      pl_term_attribute (context, "result", PL_TOPIC_RESULT, &answer->result);
      break;
    case PL_ANSWER_CHOICE:
      option_attributes (context, &answer->option);
      break;
    case PL_ANSWER_EDIT:
      edit_xml (context, &answer->edit, TRUE);
      break;
    }
}

/* What @stand is in after the events of @record that have been read. */
static PlId
find_carrier (const PlBattle *battle, const PlRecord *record, int stand)
{
  for (guint i = record->events->len; i-- > 0;)
    if (pl_record_event (record, i)->kind == PL_EVENT_POSTED
        && pl_record_event (record, i)->stand == stand)
      return pl_record_event (record, i)->posted.carrier;

  return battle->state->stands[stand].carrier;
}

static void
check_posting (const PlBattleXml *context, const PlRecord *record, const PlEvent *event)
{
  const PlState *state = context->battle->state;
  int carrier = pl_state_find (state, event->posted.carrier);

  if (carrier == PL_NONE && event->posted.post == PL_POST_CARRIED)
    pl_xml_fail (context->xml, _ ("“%s” is missing"), "carrier");
  else if (carrier != PL_NONE
           && (carrier == event->stand
               || state->stands[carrier].side != state->stands[event->stand].side
               || find_carrier (context->battle, record, carrier) != 0))
    pl_xml_fail (context->xml, _ ("stand %d cannot ride in stand %d"),
                 state->stands[event->stand].id, event->posted.carrier);
}

static void
check_roll (PlXml *xml, const PlRecord *record, const PlEvent *event)
{
  const PlRoll *roll = &event->rolled.roll;
  GBytes *faces;

  if (event->rolled.answer >= (int) record->tape->len)
    {
      pl_xml_fail (xml, _ ("a roll has no answer"));
      return;
    }

  faces = pl_record_answer (record, (guint) event->rolled.answer)->faces;
  for (gsize i = 0; faces != NULL && i < g_bytes_get_size (faces); i++)
    if (((const guint8 *) g_bytes_get_data (faces, NULL))[i] > roll->sides)
      pl_xml_fail (xml, _ ("a roll shows a face that its dice do not have"));

  if (roll->dice.total < 0 || roll->dice.total > PL_MAX_DICE
      || event->rolled.outcome > pl_roll_greatest_outcome (roll))
    pl_xml_fail (xml, _ ("a roll has an outcome that its dice cannot give"));
}

/* Events are not played through any rule, so this refuses only what no rule could bring about. */
static void
check_event (const PlBattleXml *context, const PlRecord *record, const PlEvent *event)
{
  if (event->stand == PL_NONE && pl_event_kind_needs_stand (event->kind))
    pl_xml_fail (context->xml, _ ("“%s” is missing"), "stand");
  else if (event->kind == PL_EVENT_POSTED)
    check_posting (context, record, event);
  else if (event->kind == PL_EVENT_ROLLED)
    check_roll (context->xml, record, event);
}

static void
events_xml (const PlBattleXml *context, PlRecord *record)
{
  for (guint i = 0;; i++)
    {
      gboolean is_stored = i < record->events->len;
      PlEvent event = is_stored ? *pl_record_event (record, i) : (PlEvent){ 0 };

      if (!pl_event_xml (context, &event, is_stored))
        return;

      if (is_stored || !pl_xml_is_sound (context->xml))
        continue;

      check_event (context, record, &event);
      g_array_append_val (record->events, event);
    }
}

void
pl_record_xml (const PlBattleXml *context, PlRecord *record)
{
  PlXml *xml = context->xml;
  PlAnswer *answer;

  pl_xml_flag (xml, "unfinished", &record->unfinished);
  order_xml (context, &record->order);

  for (guint i = 0; (answer = pl_array_xml (xml, "answer", record->tape, i)) != NULL;
       i++, pl_xml_leave (xml))
    answer_xml (context, answer);

  events_xml (context, record);
}
