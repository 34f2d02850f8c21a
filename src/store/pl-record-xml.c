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

static void
events_xml (const PlBattleXml *context, PlRecord *record)
{
  PlXml *xml = context->xml;

  for (guint i = 0;; i++)
    {
      gboolean is_stored = i < record->events->len;
      PlEvent event = is_stored ? *pl_record_event (record, i) : (PlEvent){ 0 };

      if (!pl_event_xml (context, &event, is_stored))
        return;

      if (event.stand == PL_NONE && pl_event_kind_needs_stand (event.kind))
        pl_xml_fail (xml, _ ("“%s” is missing"), "stand");
      if (event.kind == PL_EVENT_ROLLED && event.rolled.answer >= (int) record->tape->len)
        pl_xml_fail (xml, _ ("a roll has no answer"));
      if (!is_stored)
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
