/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-controls.h"

#include <glib/gi18n.h>

#include "narrate/pl-words.h"
#include "rules/pl-play.h"

/* Beyond this, a count is quicker typed than found among buttons. */
#define MAX_OUTCOME_BUTTON 20

static const char *const digits[] = { "0", "1", "2", "3", "4", "5", "6", "7", "8", "9" };

static void
clear_control (gpointer data)
{
  g_free (((PlControl *) data)->label);
}

/* The first control to ask for a key gets it. */
static PlControl *
add (GArray *controls, PlControlKind kind, int value, const char *label, const char *key)
{
  for (guint i = 0; key != NULL && i < controls->len; i++)
    if (g_strcmp0 (g_array_index (controls, PlControl, i).key, key) == 0)
      key = NULL;

  g_array_append_vals (controls, &(PlControl){ kind, value, g_strdup (label), key }, 1);

  return &g_array_index (controls, PlControl, controls->len - 1);
}

static PlControl *
add_term (GArray *controls, const PlFightScene *scene, PlControlKind kind, PlTopic topic, int term)
{
  return add (controls, kind, term, pl_phrase_label (scene->rules, topic, term),
              pl_phrase (scene->rules, topic, term)->key);
}

static void
add_choices (GArray *controls, const PlFightScene *scene)
{
  for (int i = 0; i < scene->question->n_options; i++)
    {
      const PlOption *option = &scene->question->options[i];
      g_autofree char *label = pl_narrator_option (&scene->narrator, option);
      const char *key = pl_phrase (scene->rules, PL_TOPIC_CHOICE, option->choice)->key;
      const char *number = i + 1 < (int) G_N_ELEMENTS (digits) ? digits[i + 1] : NULL;

      add (controls, PL_CONTROL_CHOOSE, i, label,
           option->stand != PL_NONE || (option->length > 0 && key == NULL) ? number : key)
          ->tooltip = pl_phrase_text (scene->rules, PL_TOPIC_CHOICE, option->choice);
    }
}

/* Of a graded roll, only those that can come up. */
static void
add_verdicts (GArray *controls, const PlFightScene *scene, const PlRoll *roll)
{
  gboolean is_check = pl_phrase (scene->rules, PL_TOPIC_ROLL, roll->purpose)->yes == NULL;
  const char *const keys[] = { is_check ? "f" : "n", "l", is_check ? "p" : "y" };
  int best = pl_roll_greatest_outcome (roll);

  for (int outcome = best; outcome >= 0; outcome--)
    if (roll->reading != PL_READING_GRADE || pl_roll_chance (roll, outcome) > 0)
      add (controls, PL_CONTROL_OUTCOME, outcome,
           pl_narrator_verdict (&scene->narrator, roll, outcome),
           keys[outcome == best ? 2 : outcome]);
}

static void
add_outcomes (GArray *controls, const PlFightScene *scene)
{
  const PlRoll *roll = &scene->question->roll;

  if (pl_roll_has_verdict (roll))
    {
      add_verdicts (controls, scene, roll);
      return;
    }

  /* Any other count would not say which dice they are. */
  if (pl_roll_is_pool (roll))
    {
      add (controls, PL_CONTROL_OUTCOME, 0, C_ ("dice", "None"), "minus");
      return;
    }

  for (int outcome = pl_roll_least_outcome (roll);
       outcome <= MIN (pl_roll_greatest_outcome (roll), MAX_OUTCOME_BUTTON); outcome++)
    {
      g_autofree char *label = g_strdup_printf ("%d", outcome);

      add (controls, PL_CONTROL_OUTCOME, outcome, label,
           (guint) outcome < G_N_ELEMENTS (digits) ? digits[outcome] : NULL);
    }
}

static void
add_answers (GArray *controls, const PlFightScene *scene)
{
  (scene->question->n_options > 0 ? add_choices : add_outcomes) (controls, scene);

  if (scene->question->n_options == 0 || scene->question->is_lottery)
    add (controls, PL_CONTROL_GENERATE, 0, _ ("Roll for Me"), "g");

  for (int result = 0; result < scene->rules->topics[PL_TOPIC_RESULT].n_terms; result++)
    if (scene->question->results & (1u << result))
      add_term (controls, scene, PL_CONTROL_RESULT, PL_TOPIC_RESULT, result);
}

static PlControl *
add_order (GArray *controls, const PlFightScene *scene, int kind)
{
  PlControl *control =
      add_term (controls, scene,
                scene->rules->orders[kind].is_unmanned ? PL_CONTROL_SIDE_ORDER : PL_CONTROL_ORDER,
                PL_TOPIC_ORDER, kind);

  control->tooltip = pl_phrase_text (scene->rules, PL_TOPIC_ORDER, kind);

  return control;
}

/* While stands are being picked for an order, the plain letters are theirs. */
const char *
pl_controls_field_key (const PlFightScene *scene, int field)
{
  const char *key = pl_phrase (scene->rules, PL_TOPIC_FIELD, field)->key;
  g_autofree char *shifted = g_strconcat ("<Alt>", key, NULL);

  return pl_fight_scene_is_covering (scene) ? g_intern_string (shifted) : key;
}

/* Of no kind, if there is no way to take @token back. */
static PlOrder
make_call_off (const PlFightScene *scene, int token)
{
  PlOrder order = pl_order_make (PL_NONE, scene->present->tokens[token].side);

  order.token = token;
  for (int kind = PL_N_COMMON_ORDERS; kind < scene->rules->topics[PL_TOPIC_ORDER].n_terms; kind++)
    if (scene->rules->orders[kind].needs_token && scene->rules->orders[kind].aim == PL_AIM_NONE
        && pl_fight_scene_offers (scene, kind))
      order.kind = kind;

  return order;
}

/* One that @is_at_hand needs no number, and has the order's key. */
static void
add_call_off (GArray *controls, const PlFightScene *scene, int index, gboolean is_at_hand)
{
  const PlToken *token = &scene->present->tokens[index];
  PlOrder order = make_call_off (scene, index);
  const PlPhrase *phrase;
  const char *name;
  g_autofree char *label = NULL;

  if (order.kind == PL_NONE || scene->battle->by_computer[token->side]
      || !pl_fight_scene_commands (scene, token->side)
      || (scene->viewer == PL_PUBLIC && scene->battle->state->tokens[index].is_secret
          && !is_at_hand)
      || pl_play_check (scene->rules, scene->battle, &order).firm)
    return;

  phrase = pl_phrase (scene->rules, PL_TOPIC_ORDER, order.kind);
  name = pl_phrase_label (scene->rules, PL_TOPIC_ORDER, order.kind);
  /* Translators: an order such as Cancel Barrage, and the number of its marker. */
  label =
      is_at_hand ? g_strdup (name) : g_strdup_printf (C_ ("order", "%s %d"), name, token->number);
  add (controls, PL_CONTROL_CALL_OFF, index, label, is_at_hand ? phrase->key : NULL)->tooltip =
      pl_phrase_text (scene->rules, PL_TOPIC_ORDER, order.kind);
}

static void
add_remedies (GArray *controls, const PlFightScene *scene)
{
  if (scene->rules->orders[scene->order.kind].has_waypoints
      && !pl_point_equal (scene->forecast.reach, scene->present->stands[scene->order.actors[0]].at))
    add (controls, PL_CONTROL_GO_AS_FAR, 0, _ ("Go as Far as Possible"), "Return");

  add (controls, PL_CONTROL_OVERRULE, 0, _ ("Overrule"),
       pl_fight_scene_is_covering (scene) ? NULL : "o")
      ->tooltip = _ ("Allow it as the referee. The log will say so.");
}

static void
add_proposal (GArray *controls, const PlFightScene *scene)
{
  const PlOrder *order = &scene->order;
  const PlOrderSpec *spec = &scene->rules->orders[order->kind];
  gboolean is_allowed = scene->refusal.reason == PL_REFUSAL_NONE && !scene->needs_point;

  if (is_allowed && scene->question == NULL)
    add (controls, PL_CONTROL_CONFIRM, 0,
         pl_phrase_label (scene->rules, PL_TOPIC_ORDER, order->kind), "Return");
  if (pl_fight_scene_is_refused (scene) && !scene->refusal.firm)
    add_remedies (controls, scene);
  if (is_allowed && spec->is_joint && order->n_actors > 0
      && order->n_actors + order->n_declared <= PL_MAX_DECLARED)
    add (controls, PL_CONTROL_DECLARE, 0, _ ("Add Firers"), "plus")->tooltip = _ (
        "Declare others at this target, with their own range and weapon, before any dice are rolled");
  if (pl_fight_scene_is_pointing (scene) && !scene->needs_point
      && (spec->has_waypoints
          || (spec->needs_token
              && !pl_point_equal (order->to, scene->present->tokens[order->token].at))))
    add (controls, PL_CONTROL_TAKE_BACK_POINT, 0, _ ("Take Back Point"), "BackSpace");

  if (spec->needs_token && spec->aim != PL_AIM_NONE)
    add_call_off (controls, scene, order->token, TRUE);

  add (controls, PL_CONTROL_CANCEL, 0,
       spec->needs_token && spec->aim != PL_AIM_NONE ? _ ("Later") : _ ("Cancel"), "Escape");

  for (int field = 0; field < scene->rules->topics[PL_TOPIC_FIELD].n_terms; field++)
    if (scene->forecast.fields[field].n_options > 1)
      add (controls, PL_CONTROL_FIELD, field, pl_phrase_label (scene->rules, PL_TOPIC_FIELD, field),
           pl_controls_field_key (scene, field));
}

/* Whether the referee could let the picked stands take an order that they have no use for. */
static gboolean
is_arguable (const PlFightScene *scene, int kind)
{
  PlOrder order = pl_fight_scene_start_order (scene, kind);

  if (order.n_actors == 0 || !pl_fight_scene_commands (scene, order.side)
      || !pl_stand_is_in_play (pl_view_stand (&scene->view, order.actors[0])))
    return FALSE;

  return scene->rules->orders[kind].aim == PL_AIM_STAND
         || !pl_play_check (scene->rules, scene->battle, &order).firm;
}

static void
add_orders (GArray *controls, const PlFightScene *scene)
{
  PlOrder due;

  if (pl_fight_scene_find_due (scene, &due))
    add_order (controls, scene, due.kind);

  for (int kind = PL_N_COMMON_ORDERS; kind < scene->rules->topics[PL_TOPIC_ORDER].n_terms; kind++)
    {
      const PlOrderSpec *spec = &scene->rules->orders[kind];

      if (!pl_fight_scene_offers (scene, kind) || spec->needs_token || spec->aim == PL_AIM_BEARING)
        continue;

      if (spec->is_unmanned ? pl_fight_scene_commands (scene, scene->present->now.side)
                            : pl_fight_scene_picked_can_take (scene, kind))
        add_order (controls, scene, kind);
      else if (!spec->is_unmanned && is_arguable (scene, kind))
        add_order (controls, scene, kind)->is_rare = TRUE;
    }

  for (int i = 0; scene->order.n_actors == 0 && i < PL_MAX_TOKENS; i++)
    if (scene->present->tokens[i].kind != PL_TOKEN_NONE)
      add_call_off (controls, scene, i, FALSE);
}

/* Those of the stands to be edited that can take @marker. */
static PlOrder
start_marking (PlFight *fight, int marker)
{
  const PlFightScene *scene = pl_fight_get_scene (fight);
  PlOrder all = pl_fight_start_edit (fight);
  PlOrder edit = pl_order_make (PL_ORDER_EDIT, all.side);

  for (int i = all.n_actors - 1; (scene->rules->unit_markers >> marker & 1) != 0 && i >= 0; i--)
    scene->rules->gather (&scene->view, all.actors[i], &all);

  for (int i = 0; i < all.n_actors; i++)
    if (scene->rules->marker_applies (
            pl_view_type (&scene->view, pl_view_stand (&scene->view, all.actors[i])), marker))
      pl_order_add_actor (&edit, all.actors[i]);

  return edit;
}

static void
add_edits (GArray *controls, PlFight *fight)
{
  static const struct
  {
    PlStatus status;
    const char *key;
  } statuses[] = {
    { PL_STATUS_DESTROYED, "<Alt>d" }, { PL_STATUS_WOUNDED, NULL },   { PL_STATUS_CAPTURED, NULL },
    { PL_STATUS_REMOVED, "<Alt>x" },   { PL_STATUS_WITHDRAWN, NULL },
  };
  const PlFightScene *scene = pl_fight_get_scene (fight);
  const PlStandState *first = pl_view_stand (&scene->view, pl_fight_start_edit (fight).actors[0]);
  PlControl *control;

  for (gsize i = 0; i < G_N_ELEMENTS (statuses); i++)
    {
      const char *label =
          pl_words_status_of (scene->rules, pl_view_type (&scene->view, first), statuses[i].status);

      if (label == NULL)
        continue;

      control = add (controls, PL_CONTROL_STATUS, (int) statuses[i].status, label, statuses[i].key);
      control->is_on = first->status == statuses[i].status;
      control->is_rare = statuses[i].key == NULL && !control->is_on;
    }

  for (int marker = 0; marker < scene->rules->n_shown_markers; marker++)
    {
      PlOrder edit = start_marking (fight, marker);

      if (edit.n_actors == 0)
        continue;

      control = add_term (controls, scene, PL_CONTROL_MARKER, PL_TOPIC_MARKER, marker);
      control->is_on = TRUE;
      for (int i = 0; i < edit.n_actors; i++)
        control->is_on &= pl_view_stand (&scene->view, edit.actors[i])->markers[marker] != 0;
      control->is_rare = marker >= scene->rules->n_everyday_markers && !control->is_on;
    }

  for (PlQuality quality = 0; quality < PL_N_QUALITIES; quality++)
    {
      control = add (controls, PL_CONTROL_QUALITY, (int) quality,
                     pl_words_quality (scene->rules, quality), NULL);
      control->is_on = first->quality == quality;
      control->is_rare = TRUE;
    }
}

/* On the table most overwatch phases pass with no fire, and the players know that beforehand. */
static void
add_short_cuts (GArray *controls, const PlFightScene *scene)
{
  PlMoment now = scene->present->now;
  int next = g_bit_nth_lsf (scene->rules->list_phases (scene->battle->setting.scenario), now.phase);
  guint overwatch = scene->rules->replying_phases
                    & (scene->rules->moving_phases << 1 | scene->rules->moving_phases >> 1);

  if (pl_view_is_on_map (&scene->view) || pl_fight_scene_is_proposing (scene))
    return;

  if (next != PL_NONE && (overwatch >> next & 1))
    add (controls, PL_CONTROL_SKIP_REPLY, next, _ ("End, with No Overwatch Fire"),
         "<Control><Shift>Return")
        ->tooltip = _ ("Ends this phase, and the overwatch phase after it");

  if (scene->rules->has_player_turns && (scene->rules->moving_phases >> now.phase & 1)
      && pl_fight_scene_commands (scene, now.side))
    add (controls, PL_CONTROL_PICK_ALL, 0, _ ("Pick All That May Move"), "<Control>a");
}

GArray *
pl_controls_list (PlFight *fight)
{
  const PlFightScene *scene = pl_fight_get_scene (fight);
  gboolean is_waiting = pl_battle_question (scene->battle) != NULL;
  GArray *controls = g_array_new (FALSE, FALSE, sizeof (PlControl));

  g_array_set_clear_func (controls, clear_control);

  if (scene->is_past)
    {
      add (controls, PL_CONTROL_CANCEL, 0, _ ("Back to Now"), "Escape");
      return controls;
    }

  if (scene->is_computers || scene->incoming != PL_NONE || scene->awaited != PL_NONE)
    return controls;

  if (scene->question != NULL)
    add_answers (controls, scene);

  if (pl_fight_scene_is_proposing (scene))
    add_proposal (controls, scene);
  else if (!is_waiting)
    add_orders (controls, scene);

  if (pl_fight_scene_has_marks (scene))
    add_edits (controls, fight);

  /* The usual reason for a refused attack is that the table is a phase ahead. */
  if (!is_waiting
      && (!pl_fight_scene_is_proposing (scene)
          || (pl_fight_scene_aim (scene) == PL_AIM_STAND && pl_fight_scene_is_refused (scene))))
    {
      const char *label =
          _ (pl_phrase (scene->rules, PL_TOPIC_PHASE, scene->view.state->now.phase)->ending);

      add (controls, PL_CONTROL_END_PHASE, 0, label, "<Control>Return");
      add_short_cuts (controls, scene);
    }

  return controls;
}

void
pl_controls_step_field (PlFight *fight, int field, int step)
{
  const PlField *state = &pl_fight_get_scene (fight)->forecast.fields[field];
  int index = 0;

  while (index < state->n_options && state->options[index] != state->value)
    index++;

  pl_fight_set_fact (fight, field,
                     state->options[(index + step + state->n_options) % state->n_options]);
}

static void
make_edit (PlFight *fight, const PlControl *control)
{
  PlOrder order = control->kind == PL_CONTROL_MARKER ? start_marking (fight, control->value)
                                                     : pl_fight_start_edit (fight);

  if (control->kind == PL_CONTROL_MARKER)
    order.edit =
        (PlEvent){ PL_EVENT_MARKER, PL_NONE, .marker = { control->value, !control->is_on } };
  else if (control->kind == PL_CONTROL_STATUS)
    order.edit =
        (PlEvent){ PL_EVENT_STATUS, PL_NONE,
                   .status = control->is_on ? PL_STATUS_IN_PLAY : (PlStatus) control->value };
  else
    order.edit = (PlEvent){ PL_EVENT_QUALITY, PL_NONE, .quality = (PlQuality) control->value };

  pl_fight_give (fight, &order);
}

static void
call_off (PlFight *fight, int token)
{
  PlOrder order = make_call_off (pl_fight_get_scene (fight), token);

  pl_fight_command (fight, &order);
}

static void
go_as_far (PlFight *fight)
{
  PlOrder order = pl_fight_get_scene (fight)->order;

  order.is_partial = TRUE;
  pl_fight_command (fight, &order);
}

static void
activate (PlFight *fight, const PlControl *control)
{
  const PlFightScene *scene = pl_fight_get_scene (fight);
  PlOrder end_phase = pl_order_make (PL_ORDER_END_PHASE, scene->present->now.side);

  switch (control->kind)
    {
    case PL_CONTROL_CHOOSE:
      pl_fight_answer (fight, &(PlAnswer){ PL_ANSWER_CHOICE,
                                           .option = scene->question->options[control->value] });
      break;
    case PL_CONTROL_OUTCOME:
      pl_fight_answer (fight, &(PlAnswer){ PL_ANSWER_OUTCOME, .outcome = control->value });
      break;
    case PL_CONTROL_RESULT:
      pl_fight_answer (fight, &(PlAnswer){ PL_ANSWER_RESULT, .result = control->value });
      break;
    case PL_CONTROL_GENERATE:
      pl_fight_answer (fight, NULL);
      break;
    case PL_CONTROL_CONFIRM:
      pl_fight_confirm (fight);
      break;
    case PL_CONTROL_GO_AS_FAR:
      go_as_far (fight);
      break;
    case PL_CONTROL_DECLARE:
      pl_fight_declare (fight);
      break;
    case PL_CONTROL_TAKE_BACK_POINT:
      pl_fight_take_back_point (fight);
      break;
    case PL_CONTROL_OVERRULE:
      pl_fight_overrule (fight);
      break;
    case PL_CONTROL_CANCEL:
      pl_fight_cancel (fight);
      break;
    case PL_CONTROL_FIELD:
      pl_controls_step_field (fight, control->value, 1);
      break;
    case PL_CONTROL_ORDER:
    case PL_CONTROL_SIDE_ORDER:
      pl_fight_start (fight, control->value);
      break;
    case PL_CONTROL_CALL_OFF:
      call_off (fight, control->value);
      break;
    case PL_CONTROL_STATUS:
    case PL_CONTROL_MARKER:
    case PL_CONTROL_QUALITY:
      make_edit (fight, control);
      break;
    case PL_CONTROL_SKIP_REPLY:
      pl_fight_end_phases (fight, control->value);
      break;
    case PL_CONTROL_PICK_ALL:
      pl_fight_pick_ready (fight);
      break;
    case PL_CONTROL_END_PHASE:
      pl_fight_give (fight, &end_phase);
      break;
    }
}

void
pl_controls_activate (PlFight *fight, PlControlKind kind, int value)
{
  g_autoptr (GArray) controls = pl_controls_list (fight);

  for (guint i = 0; i < controls->len; i++)
    if (g_array_index (controls, PlControl, i).kind == kind
        && g_array_index (controls, PlControl, i).value == value)
      activate (fight, &g_array_index (controls, PlControl, i));
}
