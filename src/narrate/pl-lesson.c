/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-lesson.h"

#include "rules/campaign/pl-engagement.h"
#include "rules/fft2/pl-fft2.h"
#include "store/pl-bundle.h"
#include <glib/gi18n.h>

PlCampaign *
pl_lesson_new (void)
{
  static const PlDiceSource dice[PL_N_SIDES] = { PL_DICE_GENERATED, PL_DICE_GENERATED };
  PlCampaign *campaign = pl_bundle_load_lesson ();
  PlBattle *battle;

  pl_engagement_begin (campaign, PL_MODE_MAP, dice, 1);
  battle = pl_campaign_open_battle (campaign);
  battle->by_computer[1] = TRUE;
  battle->sitting.viewing = PL_VIEWING_FIRST;
  battle->sitting.is_guided = TRUE;

  return campaign;
}

static gboolean
completes (const PlEvent *event, const PlState *opening, PlLessonStep step)
{
  gboolean is_own = event->stand != PL_NONE && opening->stands[event->stand].side == 0;

  switch (step)
    {
    case PL_LESSON_MOVE:
      return event->kind == PL_EVENT_MOVED && is_own;
    case PL_LESSON_SPOT:
      return event->kind == PL_EVENT_SPOTTED && event->spotted && !is_own;
    case PL_LESSON_FIRE:
      return event->kind == PL_EVENT_ATTACKED && is_own;
    case PL_LESSON_CHECK:
      return event->kind == PL_EVENT_ROLLED && event->rolled.roll.purpose == PL_FFT2_ROLL_FIRE_CHECK
             && !is_own;
    case PL_LESSON_DONE:
      break;
    }

  return FALSE;
}

static gboolean
is_complete (const PlBattle *battle, PlLessonStep step)
{
  for (guint i = 0; i < battle->records->len; i++)
    for (guint j = 0; j < pl_battle_record (battle, i)->events->len; j++)
      if (completes (pl_record_event (pl_battle_record (battle, i), j), battle->opening, step))
        return TRUE;

  return FALSE;
}

PlLessonStep
pl_lesson_find_step (const PlBattle *battle)
{
  PlLessonStep step = PL_LESSON_MOVE;

  while (is_complete (battle, step))
    step++;

  /* One drag can both move and spot, and the second needs telling too. */
  return step == PL_LESSON_FIRE && battle->state->now.phase == PL_FFT2_PHASE_MOVEMENT
             ? PL_LESSON_SPOT
             : step;
}

const char *
pl_lesson_title (PlLessonStep step)
{
  const char *const titles[] = { _ ("Step 1 of 4: Move"), _ ("Step 2 of 4: Spot"),
                                 _ ("Step 3 of 4: Fire"), _ ("Step 4 of 4: Check"),
                                 _ ("That Is a Turn") };

  return titles[step];
}

static gboolean
is_check_due (const PlState *state)
{
  for (int i = 0; i < state->n_stands; i++)
    if (state->stands[i].side == 1 && pl_stand_is_in_play (&state->stands[i])
        && pl_fft2_has (&state->stands[i], PL_FFT2_MARKER_CHECK_DUE))
      return TRUE;

  return FALSE;
}

const char *
pl_lesson_advice (const PlBattle *battle)
{
  PlLessonStep step = pl_lesson_find_step (battle);
  PlMoment now = battle->state->now;

  if (step == PL_LESSON_DONE)
    return _ (
        "A stand that fails its check is out of the battle, and the log below has every roll. Now take the farm, and mind the tanks. With real models, start a battle On the Table: it goes the same way, but you say what the range is.");
  if (now.side != 0)
    return _ (
        "It is the enemy’s turn. If you are offered overwatch fire, take it or pass. Then end each phase that is yours to end.");
  if (step == PL_LESSON_CHECK && is_check_due (battle->state))
    return _ (
        "Hits on infantry do not kill: they force a quality check, shown by QC. End the phase, and the check is rolled.");

  if (now.phase == PL_FFT2_PHASE_MOVEMENT && step == PL_LESSON_MOVE)
    return _ (
        "The blue counters are your tanks. Click Alpha Company in the list to pick all three, and drag one of them east along the road. The green ground is how far they can go.");
  if (now.phase == PL_FFT2_PHASE_MOVEMENT && !is_complete (battle, PL_LESSON_SPOT))
    return _ (
        "You see only what your stands have spotted. Drive on past the wood until an enemy shows. If they can go no farther, end the phase, and go on next turn.");
  if (now.phase == PL_FFT2_PHASE_MOVEMENT)
    return _ (
        "Your tanks have spotted the enemy: the red diamonds. That takes a line of sight, and is harder in cover. Others may still be hidden. Bring up any tank that cannot see them yet. Then press End Movement Phase, at the bottom right.");
  if (now.phase == PL_FFT2_PHASE_FIRE && step == PL_LESSON_FIRE)
    return _ (
        "Click Alpha Company, and then an enemy with a red halo. The dice and the odds show below. Press Fire, or Enter.");
  if (now.phase == PL_FFT2_PHASE_FIRE)
    return _ (
        "No check is due yet. Fire at the infantry with any tank that has shots left, or end the phase and try again next turn.");

  return _ ("There is nothing for you to do here. End the phase.");
}
