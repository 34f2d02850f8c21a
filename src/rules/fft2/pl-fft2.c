/* SPDX-License-Identifier: GPL-3.0-or-later */

/* FFT2's terms as files spell them, and the table that hands each order to its chapter. */

#include "rules/fft2/pl-fft2.h"

#include "rules/fft2/pl-fire.h"
#include "rules/fft2/pl-movement.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-sequence.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/pl-victory.h"

static const PlTerm phases[] = {
  { "command", "3.2" },  { "overwatch-first", "3.2" },
  { "movement", "3.2" }, { "overwatch-last", "3.2" },
  { "fire", "3.2" },     { "artillery", "3.2" },
  { "final", "3.2" },
};

static const PlTerm markers[] = {
  { "pinned", "14.2" },
  { "suppressed", "13.4.3" },
  { "overwatch", "12.6" },
  { "missiles-out", "13.4.7" },
  { "missiles-low", "13.4.7" },
  { "moved", "12.5" },
  { "moved-far", "12.5" },
  { "fired", "12.6" },
  { "check-due", "5.5" },
  { "shelled", "5.6" },
  { "shelled-lightly", "5.6" },
  { "hasty-works", "14.3" },
  { "deliberate-works", "14.3" },
  { "in-smoke", "13.5" },
  { "knocked-out", "3.2" },
  { "broken", "3.2" },
  { "hits" },
  { "fire-checked" },
  { "shelling-checked" },
  { "loss-counted" },
  { "recovering" },
  { "fired-early" },
  { "move-spent" },
  { "let-pass" },
  { "weapon" },
  { "shots-spent" },
  { "law-shots-spent" },
  { "maw-shots-spent" },
  { "last-target" },
  { "law-last-target" },
  { "maw-last-target" },
};

G_STATIC_ASSERT (G_N_ELEMENTS (markers) == PL_FFT2_MARKER_LAST_TARGET + PL_FFT2_N_SLOTS);
G_STATIC_ASSERT (G_N_ELEMENTS (markers) <= PL_MAX_MARKERS);

static const PlTerm orders[] = {
  PL_COMMON_ORDER_TERMS, { "fire", "12.2" },
  { "move", "6.1" },     { "face", "6.1" },
  { "moved", "12.5" },   { "moved-far", "12.5" },
  { "withdraw" },        { "close-combat-check", "5.8" },
};

static const PlAim aims[G_N_ELEMENTS (orders)] = {
  [PL_FFT2_ORDER_FIRE] = PL_AIM_STAND,
  [PL_FFT2_ORDER_MOVE] = PL_AIM_PLACE,
  [PL_FFT2_ORDER_FACE] = PL_AIM_BEARING,
};

static const PlTerm field_names[] = { { "weapon" }, { "range" },        { "aspect" },
                                      { "cover" },  { "target-moved" }, { "shots" } };

static const PlFieldSpec fields[G_N_ELEMENTS (field_names)] = {
  [PL_FFT2_FIELD_WEAPON] = { PL_FIELD_WEAPON, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_RANGE] = { PL_FIELD_FACT, PL_MEMORY_PAIRING },
  [PL_FFT2_FIELD_ASPECT] = { PL_FIELD_FACT, PL_MEMORY_PAIRING },
  [PL_FFT2_FIELD_COVER] = { PL_FIELD_TERRAIN, PL_MEMORY_TARGET },
  [PL_FFT2_FIELD_TARGET_MOVED] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_SHOTS] = { PL_FIELD_NUMBER, PL_MEMORY_NONE },
};

static const PlTerm facts[] = { { "short" }, { "effective" }, { "long" }, { "front" },
                                { "flank" }, { "still" },     { "moved" } };

static const PlTerm weapons[] = {
  { "gun" }, { "gun-heat" }, { "second-gun" }, { "law" },
  { "maw" }, { "missile" },  { "small-arms" }, { "second-small-arms" },
};

static const PlTerm rolls[] = {
  { "hit", "13.4.1" },       { "missile", "13.4.7" },
  { "save", "13.5" },        { "reactive", "13.8" },
  { "penetration", "13.6" }, { "anti-infantry", "14.2" },
  { "fire-check", "5.5" },   { "shelling-check", "5.6" },
  { "loss-check", "5.7" },   { "close-combat-check", "5.8" },
  { "overwatch", "12.6" },
};

static const PlTerm reasons[] = {
  { "green", "5.2" },
  { "average", "5.2" },
  { "veteran", "5.2" },
  { "elite", "5.2" },
  { "short", "13.4.1" },
  { "effective", "13.4.1" },
  { "long", "13.4.1" },
  { "long-heat", "13.4.1" },
  { "missile", "13.4.7" },
  { "pinned", "13.4.3" },
  { "suppressed", "13.4.3" },
  { "smoke", "10.7.2" },
  { "one-die" },
  { "rate-of-fire" },
  { "moved", "9.3" },
  { "shots-spent" },
  { "new-target", "13.4.4" },
  { "held-back", "13.4.4" },
  { "other-firers" },
  { "hits" },
  { "terrain", "13.5" },
  { "in-smoke", "13.5" },
  { "point-defence", "13.4.6" },
  { "low-profile" },
  { "reactive", "13.8" },
  { "tandem", "13.8" },
  { "penetration" },
  { "close-in", "13.6" },
  { "far-out", "13.6" },
  { "laminate", "13.8" },
  { "chobham", "13.8" },
  { "front-armour", "13.3" },
  { "flank-armour", "13.3" },
  { "at-least-one", "13.6" },
  { "dice-limit", "13.6" },
  { "further-hits" },
  { "kill", "13.6" },
  { "shortfall", "13.6" },
  { "anti-infantry", "14.2" },
  { "distant", "14.2" },
  { "light-cover", "14.3" },
  { "heavy-cover", "14.3" },
  { "moved-in-open", "14.3" },
  { "entrenched", "14.3" },
  { "target-pinned", "14.4" },
  { "extra-hits", "14.2" },
  { "light-shells", "5.6" },
};

G_STATIC_ASSERT (G_N_ELEMENTS (reasons) == PL_FFT2_REASON_LIGHT_SHELLS + 1);

static const PlTerm choices[] = {
  { "fire" }, { "all-fire" }, { "not-this-stand" }, { "not-this-phase" }, { "wait" }
};

static const PlTerm results[] = {
  { "destroyed" }, { "check-due" },  { "failed" },     { "passed" },      { "no-effect" },
  { "pinned" },    { "suppressed" }, { "unit-holds" }, { "unit-breaks" },
};

static const PlTerm notes[] = {
  { "moved" },
  { "moved-half" },
  { "moved-far" },
  { "turned" },
  { "halted", "16.2" },
  { "withdrew" },
  { "already-checked", "5.3" },
  { "missiles-low", "13.4.7" },
  { "missiles-out", "13.4.7" },
  { "recovered", "3.2" },
  { "caught-up" },
};

static const PlTerm duties[] = { { "fire-check", "5.5" },
                                 { "shelling-check", "5.6" },
                                 { "loss-check", "5.7" },
                                 { "last-shot", "3.2" },
                                 { "pin", "14.2" } };

static const PlTerm refusals[] = {
  PL_COMMON_REFUSAL_TERMS,
  { "not-movement", "3.2" },
  { "pinned", "14.2" },
  { "fired-missile", "12.1" },
  { "off-table" },
  { "too-far", "6.1" },
  { "impassable", "7" },
  { "occupied" },
  { "far-from-edge" },
  { "no-weapon" },
  { "wrong-weapon", "14.2" },
  { "not-on-overwatch", "12.6" },
  { "not-fire-phase", "3.2" },
  { "already-fired", "12.2" },
  { "other-weapon", "12.2" },
  { "no-missiles", "13.4.7" },
  { "missile-moved", "12.5" },
  { "moved-too-far", "12.5" },
  { "team-moved", "9.3" },
  { "already-lost" },
  { "not-spotted", "13.2" },
  { "no-sight", "7.2" },
  { "out-of-range", "13.2" },
  { "too-close", "13.4.7" },
};

G_STATIC_ASSERT (G_N_ELEMENTS (refusals) == PL_FFT2_REFUSAL_TOO_CLOSE + 1);

static gboolean
marker_applies (const PlStandType *type, int marker)
{
  switch (marker)
    {
    case PL_FFT2_MARKER_PINNED:
    case PL_FFT2_MARKER_HASTY_WORKS:
    case PL_FFT2_MARKER_DELIBERATE_WORKS:
      return type->kind == PL_KIND_INFANTRY;
    case PL_FFT2_MARKER_SUPPRESSED:
    case PL_FFT2_MARKER_KNOCKED_OUT:
      return type->kind == PL_KIND_VEHICLE;
    case PL_FFT2_MARKER_MISSILES_OUT:
    case PL_FFT2_MARKER_MISSILES_LOW:
      return type->weapons[PL_MOUNT_MISSILE].generation > 0
             || type->weapons[PL_MOUNT_MAW].generation > 0;
    default:
      return TRUE;
    }
}

static guint
offers (const PlView *view)
{
  guint on_map = 1u << PL_FFT2_ORDER_MOVE | 1u << PL_FFT2_ORDER_FACE;
  guint on_table = 1u << PL_FFT2_ORDER_MOVED | 1u << PL_FFT2_ORDER_MOVED_FAR;
  guint kinds = 1u << PL_FFT2_ORDER_FIRE;

  if (view->state->now.phase == PL_FFT2_PHASE_MOVEMENT)
    kinds |= (pl_view_is_on_map (view) ? on_map : on_table) | 1u << PL_FFT2_ORDER_WITHDRAW
             | 1u << PL_FFT2_ORDER_CLOSE_COMBAT_CHECK;

  return kinds;
}

static gboolean
can_act (const PlView *view, int stand, int kind)
{
  return pl_stand_is_in_play (pl_view_stand (view, stand))
         && kind != PL_FFT2_ORDER_CLOSE_COMBAT_CHECK
         && (kind == PL_FFT2_ORDER_FIRE ? pl_fire_is_possible (view, stand)
                                        : pl_movement_is_possible (view, stand));
}

static void
list_duties (const PlView *view, GArray *owed)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_fft2_is_doomed (pl_view_stand (view, i)) && can_act (view, i, PL_FFT2_ORDER_FIRE))
      g_array_append_vals (owed, &(PlDuty){ PL_FFT2_DUTY_LAST_SHOT, i }, 1);

  pl_quality_list_duties (view, owed);
}

static PlRefusal
check (const PlView *view, const PlOrder *order)
{
  if (order->kind == PL_FFT2_ORDER_CLOSE_COMBAT_CHECK)
    return PL_ALLOWED;

  return order->kind == PL_FFT2_ORDER_FIRE ? pl_fire_check (view, order)
                                           : pl_movement_check (view, order);
}

static void
forecast (const PlView *view, const PlOrder *order, PlForecast *result)
{
  if (order->kind == PL_FFT2_ORDER_FIRE)
    pl_fire_forecast (view, order, result);
  else if (order->kind == PL_FFT2_ORDER_MOVE)
    pl_movement_forecast (view, order, result);
}

static void
run_order (PlRun *run, const PlOrder *order)
{
  switch (order->kind)
    {
    case PL_ORDER_BEGIN:
      pl_sequence_begin (run);
      break;
    case PL_ORDER_END_PHASE:
      pl_sequence_end_phase (run);
      break;
    case PL_ORDER_CATCH_UP:
      pl_sequence_catch_up (run, order->until);
      break;
    case PL_ORDER_EDIT:
      pl_run_edit (run, order);
      pl_spotting_look (run);
      pl_victory_score_again (run);
      break;
    case PL_ORDER_RESULT_ONLY:
      pl_quality_remove_doomed (run);
      pl_victory_take_objectives (run);
      pl_run_emit (run, (PlEvent){ PL_EVENT_MODE, PL_NONE, .mode = PL_MODE_RESULT_ONLY });
      break;
    case PL_ORDER_CONCEDE:
      pl_victory_end (run, PL_ENDING_CONCEDED, order->side);
      break;
    case PL_ORDER_END_NOW:
      pl_victory_end (run, PL_ENDING_CALLED, PL_NONE);
      break;
    case PL_FFT2_ORDER_FIRE:
      pl_fire_run (run, order);
      break;
    case PL_FFT2_ORDER_CLOSE_COMBAT_CHECK:
      for (int i = 0; i < order->n_actors; i++)
        pl_quality_check_close_combat (run, order->actors[i]);
      break;
    default:
      pl_movement_run (run, order);
    }
}

const PlRuleSet pl_fft2 = {
  .id = "fft2",
  .topics = {
    [PL_TOPIC_PHASE] = PL_VOCABULARY (phases),
    [PL_TOPIC_MARKER] = PL_VOCABULARY (markers),
    [PL_TOPIC_ORDER] = PL_VOCABULARY (orders),
    [PL_TOPIC_FIELD] = PL_VOCABULARY (field_names),
    [PL_TOPIC_FACT] = PL_VOCABULARY (facts),
    [PL_TOPIC_WEAPON] = PL_VOCABULARY (weapons),
    [PL_TOPIC_ROLL] = PL_VOCABULARY (rolls),
    [PL_TOPIC_REASON] = PL_VOCABULARY (reasons),
    [PL_TOPIC_CHOICE] = PL_VOCABULARY (choices),
    [PL_TOPIC_RESULT] = PL_VOCABULARY (results),
    [PL_TOPIC_NOTE] = PL_VOCABULARY (notes),
    [PL_TOPIC_DUTY] = PL_VOCABULARY (duties),
    [PL_TOPIC_REFUSAL] = PL_VOCABULARY (refusals),
  },
  .aims = aims,
  .fields = fields,
  .playable_phases = 1u << PL_FFT2_PHASE_OVERWATCH_FIRST | 1u << PL_FFT2_PHASE_MOVEMENT | 1u << PL_FFT2_PHASE_OVERWATCH_LAST | 1u << PL_FFT2_PHASE_FIRE,
  .n_shown_markers = PL_FFT2_MARKER_HITS,
  .n_everyday_markers = PL_FFT2_MARKER_MISSILES_LOW,
  .marker_applies = marker_applies,
  .is_doomed = pl_fft2_is_doomed,
  .offers = offers,
  .can_act = can_act,
  .list_duties = list_duties,
  .check = check,
  .forecast = forecast,
  .run = run_order,
  .score = pl_victory_score,
};
