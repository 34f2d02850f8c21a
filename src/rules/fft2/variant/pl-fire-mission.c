/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/variant/pl-fire-mission.h"

#include "rules/fft2/pl-battery.h"
#include "rules/fft2/pl-observers.h"
#include "rules/fft2/variant/pl-neutralized.h"
#include "rules/fft2/variant/pl-salvo.h"

static gboolean
is_mission (const PlToken *token)
{
  return token->kind >= PL_FFT2_TOKEN_CALL && token->kind <= PL_FFT2_TOKEN_FALLING;
}

static gboolean
is_at_stage (const PlToken *token, int side, PlFft2Token stage)
{
  return token->kind == (int) stage && token->side == side;
}

gboolean
pl_fire_mission_is_due (const PlToken *token)
{
  return token->kind == PL_FFT2_TOKEN_ARRIVING || token->kind == PL_FFT2_TOKEN_OVERDUE;
}

gboolean
pl_fire_mission_is_smoke (const PlToken *token)
{
  return token->facts[PL_FFT2_FIELD_AMMUNITION] != PL_FFT2_FACT_HIGH_EXPLOSIVE;
}

static gboolean
is_number_taken (const PlState *state, int number)
{
  for (int i = 0; i < state->n_tokens; i++)
    if (is_mission (&state->tokens[i]) && state->tokens[i].number == number)
      return TRUE;

  return FALSE;
}

int
pl_fire_mission_find_number (const PlState *state)
{
  int number = 1;

  while (is_number_taken (state, number))
    number++;

  return number;
}

void
pl_fire_mission_start (
    PlRun *run, const PlToken *marker, int caller, const GArray *guns, PlCallSize size)
{
  PlToken token = *marker;
  int index;

  token.number = pl_fire_mission_find_number (pl_run_view (run)->state);
  index = pl_run_add_token (run, &token);
  pl_run_note_number (run, caller,
                      pl_fire_mission_is_smoke (&token) ? PL_FFT2_NOTE_CALLED_SMOKE
                                                        : PL_FFT2_NOTE_CALLED,
                      token.number);
  pl_run_mark (run, caller, PL_FFT2_MARKER_CALLING, index + 1);
  pl_run_mark (run, caller, PL_FFT2_MARKER_CALL_SIZE, (int) size);
  for (guint i = 0; i < guns->len; i++)
    {
      pl_run_mark (run, g_array_index (guns, int, i), PL_FFT2_MARKER_ON_MISSION, index + 1);
      pl_run_note_number (run, g_array_index (guns, int, i), PL_FFT2_NOTE_TASKED, token.number);
    }
}

gboolean
pl_fire_mission_would_overlap (const PlView *view, PlPoint centre, PlLength radius)
{
  for (int i = 0; pl_view_is_on_map (view) && radius > 0 && i < view->state->n_tokens; i++)
    {
      const PlToken *token = &view->state->tokens[i];

      if (is_mission (token) && token->length > 0
          && pl_point_distance (token->at, centre) < radius + token->length / 2)
        return TRUE;
    }

  return FALSE;
}

gboolean
pl_fire_missions_exist (const PlView *view, int side)
{
  for (int i = 0; i < view->state->n_tokens; i++)
    if (is_mission (&view->state->tokens[i]) && view->state->tokens[i].side == side)
      return TRUE;

  return FALSE;
}

GArray *
pl_fire_mission_list_guns (const PlView *view, int index)
{
  GArray *guns = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_view_stand (view, i)->markers[PL_FFT2_MARKER_ON_MISSION] == index + 1
        && pl_battery_is_gun (pl_view_type (view, pl_view_stand (view, i)))
        && pl_salvo_can_join (view, i)
        && pl_battery_reaches (view, i, view->state->tokens[index].at))
      g_array_append_val (guns, i);

  return guns;
}

gboolean
pl_fire_mission_get_zone (const PlView *view, int index, PlFireZone *zone)
{
  g_autoptr (GArray) guns = pl_fire_mission_list_guns (view, index);
  PlFireControl control = pl_fire_control_make (view, view->state->tokens[index].side);

  if (guns->len > 0)
    *zone = (PlFireZone){ control.side, pl_salvo_weigh (&control, guns),
                          g_array_index (guns, int, 0), index };

  return guns->len > 0;
}

/* Returns PL_NONE if it is gone. */
static int
find_caller (const PlView *view, int index)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_view_stand (view, i)->markers[PL_FFT2_MARKER_CALLING] == index + 1
        && pl_stand_is_present (pl_view_stand (view, i)))
      return i;

  return PL_NONE;
}

static gboolean
is_observed (const PlView *view, int index)
{
  int caller = find_caller (view, index);

  return caller != PL_NONE
         && (!pl_view_is_on_map (view)
             || pl_observer_stand_sees (view, caller, view->state->tokens[index].at));
}

static void
set_stage (PlRun *run, int index, PlFft2Token stage)
{
  PlToken token = pl_run_view (run)->state->tokens[index];

  token.kind = (int) stage;
  pl_run_emit (run, (PlEvent){ PL_EVENT_TOKEN, PL_NONE, .token = { index, token } });
}

static void
release_targets (PlRun *run, int index, gboolean recover)
{
  const PlState *state = pl_run_view (run)->state;

  for (int i = 0; i < state->n_stands; i++)
    if (state->stands[i].markers[PL_FFT2_MARKER_UNDER_FIRE] == index + 1)
      {
        pl_run_mark (run, i, PL_FFT2_MARKER_UNDER_FIRE, 0);
        if (recover)
          pl_neutralized_recover (run, i);
      }
}

void
pl_fire_mission_end (PlRun *run, int index)
{
  static const PlFft2Marker ties[] = { PL_FFT2_MARKER_ON_MISSION, PL_FFT2_MARKER_CALLING };
  const PlState *state = pl_run_view (run)->state;

  release_targets (run, index, state->tokens[index].kind != PL_FFT2_TOKEN_FALLING);
  for (int i = 0; i < state->n_stands; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (ties); j++)
      if (state->stands[i].markers[ties[j]] == index + 1)
        pl_run_mark (run, i, ties[j], 0);

  pl_run_remove_token (run, index);
}

static void
end_with_note (PlRun *run, int index, PlFft2Note note)
{
  pl_run_note_number (run, PL_NONE, note, pl_run_view (run)->state->tokens[index].number);
  pl_fire_mission_end (run, index);
}

static gboolean
has_guns (const PlView *view, int index)
{
  g_autoptr (GArray) guns = pl_fire_mission_list_guns (view, index);

  return guns->len > 0;
}

static gboolean
ask_to_continue (PlRun *run, int index)
{
  const PlView *view = pl_run_view (run);
  const PlToken *token = &view->state->tokens[index];
  PlQuestion question =
      pl_question_for_choice (PL_FFT2_ROLL_CONTINUE, token->side, find_caller (view, index));

  question.roll.number = token->number;
  pl_question_add_option (&question, PL_FFT2_CHOICE_CONTINUE, PL_NONE);
  pl_question_add_option (&question, PL_FFT2_CHOICE_LIFT, PL_NONE);

  return pl_run_choose (run, &question).choice == PL_FFT2_CHOICE_CONTINUE;
}

void
pl_fire_missions_review (PlRun *run, int side, gboolean may_continue)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_tokens; i++)
    if (is_at_stage (&view->state->tokens[i], side, PL_FFT2_TOKEN_DELAYED))
      {
        set_stage (run, i, PL_FFT2_TOKEN_OVERDUE);
      }
    else if (is_at_stage (&view->state->tokens[i], side, PL_FFT2_TOKEN_FALLING))
      {
        gboolean goes_on =
            may_continue && is_observed (view, i) && has_guns (view, i) && ask_to_continue (run, i);

        set_stage (run, i, PL_FFT2_TOKEN_CALL);
        if (!goes_on)
          end_with_note (run, i, PL_FFT2_NOTE_LIFTED);
      }
}

/* A roll to continue is no different, but that the fire stops while it waits. */
static void
roll_call (PlRun *run, int index)
{
  const PlView *view = pl_run_view (run);
  const PlToken *token = &view->state->tokens[index];
  PlFireControl control = pl_fire_control_make (view, token->side);
  g_autoptr (GArray) guns = pl_fire_mission_list_guns (view, index);
  int caller = find_caller (view, index);
  PlArrival arrival = PL_ARRIVAL_NEVER;

  if (caller != PL_NONE && guns->len > 0)
    {
      int size = pl_view_stand (view, caller)->markers[PL_FFT2_MARKER_CALL_SIZE];
      PlRoll roll =
          pl_salvo_roll (&control, guns, caller, (PlCallSize) MIN (size, PL_CALL_SIZE_CORPS),
                         token->facts[PL_FFT2_FIELD_REGISTERED] == PL_FFT2_FACT_REGISTERED);

      roll.number = token->number;
      arrival = (PlArrival) pl_run_roll (run, &roll);
    }

  if (arrival == PL_ARRIVAL_NEVER)
    {
      end_with_note (run, index, PL_FFT2_NOTE_UNANSWERED);
    }
  else if (arrival == PL_ARRIVAL_LATE)
    {
      pl_run_note_number (run, PL_NONE, PL_FFT2_NOTE_DELAYED, token->number);
      release_targets (run, index, TRUE);
      set_stage (run, index, PL_FFT2_TOKEN_DELAYED);
    }
  else
    {
      set_stage (run, index, PL_FFT2_TOKEN_ARRIVING);
    }
}

void
pl_fire_missions_roll (PlRun *run, int side)
{
  const PlView *view = pl_run_view (run);
  const PlToken *tokens = view->state->tokens;

  pl_salvo_assess_threat (run, side);
  for (int is_smoke = TRUE; is_smoke >= FALSE; is_smoke--)
    for (int i = 0; i < view->state->n_tokens; i++)
      if (is_at_stage (&tokens[i], side, PL_FFT2_TOKEN_CALL)
          && pl_fire_mission_is_smoke (&tokens[i]) == is_smoke)
        roll_call (run, i);

  for (int i = 0; i < view->state->n_tokens; i++)
    if (is_at_stage (&tokens[i], side, PL_FFT2_TOKEN_OVERDUE) && !has_guns (view, i))
      end_with_note (run, i, PL_FFT2_NOTE_UNANSWERED);
}

void
pl_fire_missions_waive (PlRun *run, int side)
{
  const PlToken *tokens = pl_run_view (run)->state->tokens;

  for (int i = 0; i < pl_run_view (run)->state->n_tokens; i++)
    if (tokens[i].side == side
        && (tokens[i].kind == PL_FFT2_TOKEN_CALL || pl_fire_mission_is_due (&tokens[i])))
      pl_fire_mission_end (run, i);
}

void
pl_fire_missions_check_sight (PlRun *run, int side)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_tokens; i++)
    {
      const PlToken *token = &view->state->tokens[i];

      if (is_at_stage (token, side, PL_FFT2_TOKEN_ARRIVING) && !pl_fire_mission_is_smoke (token)
          && !is_observed (view, i))
        end_with_note (run, i, PL_FFT2_NOTE_BLINDED);
    }
}

PlRefusal
pl_fire_mission_check_lift (const PlView *view, const PlOrder *order)
{
  return order->token != PL_NONE && is_mission (&view->state->tokens[order->token])
                 && view->state->tokens[order->token].side == order->side
                 && order->side == view->state->now.side
             ? PL_ALLOWED
             : pl_forbid (PL_FFT2_REFUSAL_NO_MISSION, PL_NONE);
}

void
pl_fire_mission_lift (PlRun *run, const PlOrder *order)
{
  end_with_note (run, order->token,
                 pl_run_view (run)->state->tokens[order->token].kind == PL_FFT2_TOKEN_FALLING
                     ? PL_FFT2_NOTE_LIFTED
                     : PL_FFT2_NOTE_CALLED_OFF);
}
