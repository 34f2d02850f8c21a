/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The elements for events, one for each kind. */

#include <glib/gi18n.h>

#include "store/pl-sections.h"

#define MAX_MARKER_VALUE 100000000

static void
working_xml (const PlBattleXml *context, const char *name, PlWorking *working)
{
  PlXml *xml = context->xml;

  if (!pl_xml_require (xml, name))
    return;

  pl_xml_int (xml, "total", &working->total, G_MININT16, G_MAXINT);

  for (int i = 0; i < PL_MAX_PARTS && pl_xml_enter (xml, "part", i < working->n_parts);
       i++, pl_xml_leave (xml))
    {
      int reason = working->parts[i].reason;
      int value = working->parts[i].value;

      pl_term_attribute (context, "reason", PL_TOPIC_REASON, &reason);
      pl_xml_int (xml, "value", &value, G_MININT16, G_MAXINT16);
      if (pl_xml_is_reading (xml))
        working->parts[working->n_parts++] = (PlPart){ (gint16) reason, (gint16) value };
    }

  pl_xml_leave (xml);
}

static void
rolled_xml (const PlBattleXml *context, PlEvent *event)
{
  PlXml *xml = context->xml;
  PlRoll *roll = &event->rolled.roll;

  if (pl_xml_is_reading (xml))
    roll->stand = event->stand;

  pl_term_attribute (context, "for", PL_TOPIC_ROLL, &roll->purpose);
  pl_xml_term (xml, "reading", &pl_readings, (int *) &roll->reading);
  pl_side_attribute (xml, "side", context->battle->setting.scenario, &roll->side);
  pl_xml_int (xml, "sides", &roll->sides, 2, PL_MAX_SIDES);
  if (pl_xml_has (xml, "number", roll->number != 0))
    pl_xml_saturating_int (xml, "number", &roll->number, 0, PL_MAX_DICE);
  if (pl_xml_has (xml, "margin", roll->margin != 0))
    pl_xml_int (xml, "margin", &roll->margin, 0, PL_MAX_SIDES);
  pl_xml_int (xml, "outcome", &event->rolled.outcome, 0, PL_MAX_DICE);
  pl_xml_int (xml, "answer", &event->rolled.answer, 0, G_MAXINT);
  working_xml (context, "dice", &roll->dice);
  working_xml (context, "needs", &roll->needs);
}

static void
ended_xml (const PlBattleXml *context, PlOutcome *outcome)
{
  pl_xml_term (context->xml, "ending", &pl_endings, (int *) &outcome->ending);
  pl_optional_side_attribute (context->xml, "winner", context->battle->setting.scenario,
                              &outcome->winner);
  pl_xml_int (context->xml, "first-half-points", &outcome->half_points[0], 0, G_MAXINT);
  pl_xml_int (context->xml, "second-half-points", &outcome->half_points[1], 0, G_MAXINT);
  if (pl_xml_has (context->xml, "grade", outcome->grade != PL_GRADE_DRAW))
    pl_xml_term (context->xml, "grade", &pl_victory_grades, (int *) &outcome->grade);
}

static void
objective_xml (const PlBattleXml *context, PlEvent *event)
{
  const PlScenario *scenario = context->battle->setting.scenario;

  pl_xml_int (context->xml, "objective", &event->objective.index, 0, PL_MAX_OBJECTIVES - 1);
  if (event->objective.index >= (int) scenario->objectives->len)
    pl_xml_fail (context->xml, _ ("there is no objective %d"), event->objective.index);
  pl_optional_side_attribute (context->xml, "by", scenario, &event->objective.holder);
  pl_xml_optional_int (context->xml, "exits", &event->objective.exits, 0,
                       context->battle->opening->n_stands);
}

/* A second stand, held by its id. */
static void
other_attribute (const PlBattleXml *context, const char *name, PlId *id)
{
  int stand = pl_state_find (context->battle->opening, *id);

  pl_optional_stand_attribute (context, name, &stand);
  if (pl_xml_is_reading (context->xml) && stand != PL_NONE)
    *id = context->battle->opening->stands[stand].id;
}

static void
token_xml (const PlBattleXml *context, PlToken *token)
{
  PlXml *xml = context->xml;
  int stands[PL_MAX_TOKEN_STANDS];
  int facts[PL_MAX_FIELDS];

  if (!pl_xml_has (xml, "kind", token->kind != PL_TOKEN_NONE))
    return;
  if (pl_xml_is_reading (xml))
    *token = pl_token_make (PL_TOKEN_NONE, 0, 0, (PlPoint){ 0 });

  pl_term_attribute (context, "kind", PL_TOPIC_TOKEN, &token->kind);
  pl_side_attribute (xml, "side", context->battle->setting.scenario, &token->side);
  pl_xml_saturating_int (xml, "number", &token->number, 0, PL_MAX_DICE);
  pl_xml_point (xml, &token->at);
  pl_xml_facing (xml, &token->facing);
  pl_xml_int (xml, "length", &token->length, 0, PL_MAX_LENGTH);
  pl_xml_int (xml, "width", &token->width, 0, PL_MAX_LENGTH);
  pl_xml_flag (xml, "hidden", &token->is_secret);
  pl_token_name_attribute (xml, token->name);

  for (int i = 0; i < PL_MAX_TOKEN_STANDS; i++)
    stands[i] = token->stands[i];
  pl_token_get_facts (token, facts);

  pl_stands_xml (context, "actor", stands, &token->n_stands, PL_MAX_TOKEN_STANDS);
  pl_facts_xml (context, facts);

  for (int i = 0; pl_xml_is_reading (xml) && i < token->n_stands; i++)
    token->stands[i] = (gint16) stands[i];
  for (int i = 0; pl_xml_is_reading (xml) && i < PL_MAX_FIELDS; i++)
    {
      if (facts[i] > G_MAXINT16)
        pl_xml_fail (xml, _ ("a marker on the table cannot hold the value %d"), facts[i]);
      token->facts[i] = (gint16) facts[i];
    }
}

static void
detail_xml (const PlBattleXml *context, PlEvent *event)
{
  PlXml *xml = context->xml;

  switch (event->kind)
    {
    case PL_EVENT_PHASE:
      pl_moment_attributes (context, &event->phase);
      break;
    case PL_EVENT_MOVED:
      pl_xml_point (xml, &event->moved.to);
      pl_xml_facing (xml, &event->moved.facing);
      break;
    case PL_EVENT_MARKER:
      pl_term_attribute (context, "name", PL_TOPIC_MARKER, &event->marker.marker);
      pl_xml_saturating_int (xml, "value", &event->marker.value, 0, MAX_MARKER_VALUE);
      break;
    case PL_EVENT_STATUS:
      pl_xml_term (xml, "is", &(PlVocabulary){ pl_statuses.terms, context->rules->n_statuses },
                   (int *) &event->status);
      break;
    case PL_EVENT_QUALITY:
      pl_xml_term (xml, "is", &pl_qualities, (int *) &event->quality);
      break;
    case PL_EVENT_SPOTTED:
      pl_xml_flag (xml, "is", &event->spotted);
      break;
    case PL_EVENT_POSTED:
      pl_xml_term (xml, "is", &pl_posts, (int *) &event->posted.post);
      other_attribute (context, "carrier", &event->posted.carrier);
      break;
    case PL_EVENT_TOKEN:
      pl_xml_int (xml, "index", &event->token.index, 0, PL_MAX_TOKENS - 1);
      token_xml (context, &event->token.is);
      break;
    case PL_EVENT_OBJECTIVE:
      objective_xml (context, event);
      break;
    case PL_EVENT_MODE:
      pl_xml_term (xml, "is", &pl_modes, (int *) &event->mode);
      break;
    case PL_EVENT_ENDED:
      ended_xml (context, &event->ended);
      break;
    case PL_EVENT_ATTACKED:
      pl_stand_attribute (context, "target", &event->attacked.target);
      pl_term_attribute (context, "weapon", PL_TOPIC_WEAPON, &event->attacked.weapon);
      break;
    case PL_EVENT_ROLLED:
      rolled_xml (context, event);
      break;
    case PL_EVENT_RESULT:
      pl_term_attribute (context, "is", PL_TOPIC_RESULT, &event->result);
      break;
    case PL_EVENT_NOTE:
      pl_term_attribute (context, "is", PL_TOPIC_NOTE, &event->note.note);
      if (pl_xml_has (xml, "length", event->note.length != 0))
        pl_xml_int (xml, "length", &event->note.length, 0, G_MAXINT);
      other_attribute (context, "other", &event->note.other);
      if (pl_xml_has (xml, "number", event->note.number != 0))
        pl_xml_int (xml, "number", &event->note.number, 0, G_MAXINT);
      break;
    case PL_EVENT_OVERRULED:
      pl_term_attribute (context, "is", PL_TOPIC_REFUSAL, &event->overruled);
      break;
    }
}

static void
audience_attribute (const PlBattleXml *context, PlAudience *audience)
{
  int confidant = *audience == PL_AUDIENCE_OF (0)   ? 0
                  : *audience == PL_AUDIENCE_OF (1) ? 1
                                                    : PL_NONE;

  pl_optional_side_attribute (context->xml, "secret", context->battle->setting.scenario,
                              &confidant);
  if (pl_xml_is_reading (context->xml))
    *audience = confidant == PL_NONE ? PL_AUDIENCE_ALL : PL_AUDIENCE_OF (confidant);
}

gboolean
pl_event_xml (const PlBattleXml *context, PlEvent *event, gboolean wanted)
{
  int kind = (int) event->kind;

  if (!pl_xml_enter_one_of (context->xml, &pl_event_kinds, &kind, wanted))
    return FALSE;

  if (pl_xml_is_reading (context->xml))
    event->kind = (PlEventKind) kind;

  pl_optional_stand_attribute (context, "stand", &event->stand);
  pl_xml_flag (context->xml, "referee", &event->by_referee);
  audience_attribute (context, &event->audience);
  detail_xml (context, event);
  pl_xml_leave (context->xml);

  return TRUE;
}
