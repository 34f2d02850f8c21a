/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-melee.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-attack.h"
#include "rules/fft2/pl-contact.h"
#include "rules/fft2/pl-eligibility.h"
#include "rules/fft2/pl-odds.h"
#include "rules/fft2/pl-passengers.h"
#include "rules/fft2/pl-pivot.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-targeting.h"
#include "rules/fft2/variant/pl-neutralized.h"
#include "survey/pl-base.h"

#define TANK_FRIGHT_BONUS 2
#define SHORT_COMBAT_ROUNDS 3

typedef struct
{
  gboolean is_frozen; /* for the first round */
  gboolean is_slow;   /* a neutralized defender that fires after the attackers */
  double survives;    /* roughly, the volleys that are declared so far */
  GArray
      *enemies; /* of int, in order. Fixed at the start, so that a pivot draws nobody in (§16.6) */
} Fighter;

struct _PlMelee
{
  PlRun *run;
  const PlView *view;
  const int *facts;
  int n_stands;
  Fighter *fighters;
  int round;
  gboolean trusts_odds[PL_N_SIDES];
};

PlMelee *
pl_melee_new (PlRun *run, const int *facts)
{
  PlMelee *self = g_new (PlMelee, 1);
  int n_stands = pl_run_view (run)->state->n_stands;

  *self = (PlMelee){ run, pl_run_view (run), facts, n_stands, g_new0 (Fighter, n_stands) };

  return self;
}

void
pl_melee_free (PlMelee *self)
{
  for (int i = 0; i < self->n_stands; i++)
    g_clear_pointer (&self->fighters[i].enemies, g_array_unref);
  g_free (self->fighters);
  g_free (self);
}

static int
count_enemies (const PlMelee *self, int stand)
{
  return pl_melee_has (self, stand) ? (int) self->fighters[stand].enemies->len : 0;
}

static int
get_enemy (const PlMelee *self, int stand, int number)
{
  return g_array_index (self->fighters[stand].enemies, int, number);
}

static void
add_enemy (PlMelee *self, int stand, int enemy)
{
  int place = 0;

  if (!pl_melee_has (self, stand))
    self->fighters[stand].enemies = g_array_new (FALSE, FALSE, sizeof (int));

  while (place < count_enemies (self, stand) && get_enemy (self, stand, place) < enemy)
    place++;
  if (place == count_enemies (self, stand) || get_enemy (self, stand, place) != enemy)
    g_array_insert_val (self->fighters[stand].enemies, place, enemy);
}

/* Whether @stand is @host, or is in it. */
static gboolean
is_with (const PlMelee *self, int stand, int host)
{
  return (stand == host
          || self->view->state->stands[stand].carrier == self->view->state->stands[host].id)
         && pl_fft2_host (self->view, stand) == host;
}

void
pl_melee_engage (PlMelee *self, int a, int b)
{
  for (int i = 0; i < self->n_stands; i++)
    if (is_with (self, i, a))
      for (int j = 0; j < self->n_stands; j++)
        if (is_with (self, j, b))
          {
            add_enemy (self, i, j);
            add_enemy (self, j, i);
          }
}

gboolean
pl_melee_has (const PlMelee *self, int stand)
{
  return self->fighters[stand].enemies != NULL;
}

static const PlStandType *
type_of (const PlMelee *self, int stand)
{
  return pl_view_type (self->view, pl_view_stand (self->view, stand));
}

/* Whether @stand can still fight @enemy, which is one of its own. */
static gboolean
is_against (const PlMelee *self, int stand, int enemy)
{
  return pl_stand_is_present (pl_view_stand (self->view, stand))
         && pl_stand_is_on_table (pl_view_stand (self->view, enemy));
}

/* Whether @stand is against an enemy of this @kind with all of these @traits. */
static gboolean
is_against_any (const PlMelee *self, int stand, PlKind kind, PlTraits traits)
{
  for (int i = 0; i < count_enemies (self, stand); i++)
    {
      int enemy = get_enemy (self, stand, i);

      if (is_against (self, stand, enemy) && type_of (self, enemy)->kind == kind
          && (type_of (self, enemy)->traits & traits) == traits)
        return TRUE;
    }

  return FALSE;
}

static inline gboolean
is_fighting (const PlMelee *self, int stand, int side)
{
  return pl_melee_has (self, stand) && pl_view_stand (self->view, stand)->side == side
         && (is_against_any (self, stand, PL_KIND_VEHICLE, 0)
             || is_against_any (self, stand, PL_KIND_INFANTRY, 0));
}

static gboolean
is_on_foot (const PlMelee *self, int stand)
{
  return type_of (self, stand)->mobility == PL_MOBILITY_LEG
         && pl_stand_is_on_table (pl_view_stand (self->view, stand));
}

/* A defender turns after its own fire, and so before the attackers' (§3.2). */
static gboolean
can_be_outflanked (const PlMelee *self, int stand)
{
  int n_enemies = 0;

  for (int i = 0; i < count_enemies (self, stand); i++)
    n_enemies += is_against (self, stand, get_enemy (self, stand, i));

  return n_enemies > 1 || pl_fft2_has (pl_view_stand (self->view, stand), PL_FFT2_MARKER_STUCK);
}

/* On the table the form gives the defenders' cover and facing, and whether the attackers share
 * that cover. */
static void
assume (const PlMelee *self, PlVolley *volley)
{
  PlOrder blank = pl_order_make (PL_FFT2_ORDER_FIRE, 0);
  gboolean is_at_defender =
      pl_view_stand (self->view, volley->target)->side != self->view->state->now.side;

  if (is_at_defender || self->facts[PL_FFT2_FIELD_FOOTING] == PL_FFT2_FACT_IN_COVER)
    blank.facts[PL_FFT2_FIELD_COVER] = self->facts[PL_FFT2_FIELD_COVER];
  if (is_at_defender && can_be_outflanked (self, volley->target))
    blank.facts[PL_FFT2_FIELD_ASPECT] = self->facts[PL_FFT2_FIELD_ASPECT];

  pl_volley_assume (volley, self->view, blank.facts);
}

/* Returns whether the volley can be fired, and could do any harm. */
static gboolean
aim (const PlMelee *self, PlVolley *volley)
{
  const PlView *view = self->view;
  const PlWeapon *rating = pl_volley_rating (volley, view);

  if (rating == NULL || !pl_weapon_suits (volley->weapon, type_of (self, volley->target))
      || pl_eligibility_check_weapon (view, volley->firer, volley->weapon, TRUE) != PL_REFUSAL_NONE
      || (rating->generation > 0 && (self->round > 1 || rating->min_range > PL_CLOSE_RANGE)))
    return FALSE;

  if (!pl_view_is_on_map (view))
    assume (self, volley);
  else if (pl_volley_measure (volley, view) != PL_REFUSAL_NONE
           || !pl_targeting_bears (view, volley->firer, volley->target))
    return FALSE;

  /* §16.5. */
  if (is_on_foot (self, volley->firer)
      && !is_against_any (self, volley->firer, PL_KIND_INFANTRY, 0))
    volley->situation.flank = TRUE;

  return pl_eligibility_count_shots (view, volley, PL_NONE) && pl_odds_can_harm (view, volley);
}

/* Sets the best volley at @target from the weapons in one slot, and returns whether there is one.
 */
static gboolean
find_volley (
    const PlMelee *self, int firer, int slot, int target, PlVolley *best, PlOdds *best_odds)
{
  gboolean found = FALSE;

  for (PlFft2Weapon weapon = 0; is_against (self, firer, target) && weapon < PL_FFT2_N_WEAPONS;
       weapon++)
    {
      PlVolley volley = { firer, target, weapon, { .is_close = TRUE } };
      PlOdds odds;

      if (pl_eligibility_slot (weapon) != slot || !aim (self, &volley))
        continue;

      odds = pl_odds_of_volleys (self->view, &volley, 1);
      if (!found || pl_odds_worth (&odds) > pl_odds_worth (best_odds))
        {
          *best = volley;
          *best_odds = odds;
          found = TRUE;
        }
    }

  return found;
}

/* Left to the odds, fire is spread: a target counts for less the likelier it is to be lost. Worths
 * are rounded so that the choice is the same on every machine. */
static int
find_best_option (const PlMelee *self, const PlQuestion *question)
{
  int best = 0;
  int best_worth = -1;

  for (int i = 0; i < question->n_options && question->options[i].choice == PL_FFT2_CHOICE_TARGET;
       i++)
    {
      int worth = (int) (10007 * pl_odds_worth (&question->options[i].odds)
                         * self->fighters[question->options[i].stand].survives);

      if (worth > best_worth)
        {
          best = i;
          best_worth = worth;
        }
    }

  return best;
}

static void
declare (PlMelee *self, int firer, int slot, GArray *volleys)
{
  int side = pl_view_stand (self->view, firer)->side;
  PlQuestion question = pl_question_for_choice (PL_FFT2_ROLL_CLOSE_TARGET, side, firer);
  int target = PL_NONE;
  PlVolley volley;
  PlOdds odds;

  for (int i = 0; i < count_enemies (self, firer) && question.n_options < PL_MAX_OPTIONS - 1; i++)
    if (find_volley (self, firer, slot, get_enemy (self, firer, i), &volley, &odds))
      question.options[question.n_options++] =
          (PlOption){ PL_FFT2_CHOICE_TARGET, volley.target, (int) volley.weapon, odds };
  if (question.n_options == 0)
    return;

  if (question.n_options > 1 && !self->trusts_odds[side])
    {
      pl_question_add_option (&question, PL_FFT2_CHOICE_BEST_TARGETS, PL_NONE);
      target = pl_run_choose (self->run, &question).stand;
      self->trusts_odds[side] = target == PL_NONE;
    }
  if (target == PL_NONE)
    target = question.options[find_best_option (self, &question)].stand;

  /* The referee may have changed things while the question stood. */
  if (find_volley (self, firer, slot, target, &volley, &odds))
    {
      g_array_append_val (volleys, volley);
      self->fighters[target].survives *= odds.pinned + odds.unharmed;
    }
}

/* The check comes after each side's fire, so that only survivors fire back. */
static void
resolve (PlMelee *self, const GArray *volleys, int target)
{
  g_autofree PlAttack *attack = g_new (PlAttack, 1);
  PlFft2Result result;
  int hits;

  pl_attack_init (attack);
  for (guint i = 0; i < volleys->len; i++)
    if (g_array_index (volleys, PlVolley, i).target == target)
      pl_attack_add (attack, self->view, &g_array_index (volleys, PlVolley, i));
  if (attack->n_volleys == 0)
    return;

  result = pl_attack_resolve (attack, self->run, &hits);
  if (!pl_stand_is_in_play (pl_view_stand (self->view, target)))
    return;

  if (result == PL_FFT2_RESULT_DESTROYED)
    pl_quality_lose (self->run, target, PL_STATUS_DESTROYED);
  else if (result == PL_FFT2_RESULT_CHECK_DUE)
    pl_quality_check_close_combat (self->run, target, hits);
  else if (result == PL_FFT2_RESULT_NO_EFFECT)
    pl_run_report (self->run, target, result);
  else
    pl_quality_apply_close_combat (self->run, target, result == PL_FFT2_RESULT_PASSED);
}

/* A stand with no enemy to its front turns to the nearest. */
static void
pivot (PlMelee *self, int stand)
{
  const PlStandState *pivoter = pl_view_stand (self->view, stand);
  PlBase base = pl_base_of (self->view, pivoter);
  int nearest = PL_NONE;

  if (!pl_stand_is_on_table (pivoter) || !pl_stand_type_has_facing (type_of (self, stand))
      || pl_fft2_has (pivoter, PL_FFT2_MARKER_STUCK))
    return;

  for (int i = 0; i < count_enemies (self, stand); i++)
    if (is_against (self, stand, get_enemy (self, stand, i)))
      {
        const PlStandState *enemy = pl_view_stand (self->view, get_enemy (self, stand, i));
        PlBase other = pl_base_of (self->view, enemy);

        if (pl_base_faces (&base, &other, PL_FFT2_FRONT_ARC))
          return;
        if (nearest == PL_NONE
            || pl_point_distance (pivoter->at, enemy->at)
                   < pl_point_distance (pivoter->at, pl_view_stand (self->view, nearest)->at))
          nearest = get_enemy (self, stand, i);
      }

  if (nearest != PL_NONE)
    pl_pivot_towards (self->run, stand, nearest);
}

static gboolean
has_turn (const PlMelee *self, int stand, int side, gboolean is_late)
{
  return is_fighting (self, stand, side) && self->fighters[stand].is_slow == is_late
         && !(side == self->view->state->now.side && pl_neutralized_applies (self->view, stand));
}

/* Returns whether anybody had a shot. */
static gboolean
fire (PlMelee *self, int side, gboolean is_late)
{
  g_autoptr (GArray) volleys = g_array_new (FALSE, FALSE, sizeof (PlVolley));

  for (int i = 0; i < self->n_stands; i++)
    self->fighters[i].survives = 1;

  for (int i = 0; i < self->n_stands; i++)
    for (int slot = 0; pl_melee_has (self, i) && slot < PL_FFT2_N_SLOTS; slot++)
      if (has_turn (self, i, side, is_late) && !(self->round == 1 && self->fighters[i].is_frozen))
        declare (self, i, slot, volleys);

  for (int i = 0; i < self->n_stands; i++)
    if (pl_melee_has (self, i))
      resolve (self, volleys, i);
  pl_passengers_settle (self->run);

  for (int i = 0; pl_view_is_on_map (self->view) && i < self->n_stands; i++)
    if (has_turn (self, i, side, is_late))
      pivot (self, i);

  return volleys->len > 0;
}

/* §16.5. A towed weapon is infantry when it is attacked (§9.6). */
static void
face_tanks (PlMelee *self, int defender)
{
  for (int i = 0; i < self->n_stands; i++)
    if (is_fighting (self, i, defender) && type_of (self, i)->kind == PL_KIND_INFANTRY
        && pl_stand_is_on_table (pl_view_stand (self->view, i))
        && is_against_any (self, i, PL_KIND_VEHICLE, PL_TRAIT_MBT))
      {
        PlRoll check = pl_quality_check (self->view, PL_FFT2_ROLL_TANK_FRIGHT, i,
                                         PL_FFT2_REASON_FACING_TANKS, TANK_FRIGHT_BONUS);

        self->fighters[i].is_frozen = pl_run_roll (self->run, &check) == 0;
        if (self->fighters[i].is_frozen)
          pl_run_note (self->run, i, PL_FFT2_NOTE_FROZEN, 0);
      }
}

/* §V8. */
static void
rouse_defenders (PlMelee *self, int defender)
{
  for (int i = 0; i < self->n_stands; i++)
    if (is_fighting (self, i, defender) && pl_neutralized_applies (self->view, i))
      {
        PlRoll check =
            pl_quality_check (self->view, PL_FFT2_ROLL_ROUSE, i, PL_FFT2_REASON_ONE_DIE, 0);

        self->fighters[i].is_slow = pl_run_roll (self->run, &check) == 0;
      }
}

static gboolean
can_dismount (const PlMelee *self, int stand, int side)
{
  return is_fighting (self, stand, side) && pl_stand_is_carried (pl_view_stand (self->view, stand))
         && type_of (self, stand)->mobility == PL_MOBILITY_LEG;
}

/* §9.7. It costs a carrier half its allowance, or all that it has left. */
static void
offer_dismount (PlMelee *self, int side)
{
  PlQuestion question = pl_question_for_choice (PL_FFT2_ROLL_DISMOUNT, side, PL_NONE);
  int first = 0;

  while (first < self->n_stands && !can_dismount (self, first, side))
    first++;

  pl_question_add_option (&question, PL_FFT2_CHOICE_DISMOUNT, PL_NONE);
  pl_question_add_option (&question, PL_FFT2_CHOICE_STAY_MOUNTED, PL_NONE);
  if (first == self->n_stands
      || pl_run_choose (self->run, &question).choice != PL_FFT2_CHOICE_DISMOUNT)
    return;

  for (int carrier = 0; carrier < self->n_stands; carrier++)
    {
      gboolean has_dropped = FALSE;

      for (int i = first; pl_melee_has (self, carrier) && i < self->n_stands; i++)
        if (can_dismount (self, i, side) && pl_fft2_host (self->view, i) == carrier)
          {
            pl_passengers_dismount (self->run, i);
            pl_allowance_lose (self->run, i, PL_MAX_LENGTH);
            has_dropped = TRUE;
          }

      if (has_dropped)
        pl_allowance_lose (self->run, carrier,
                           pl_allowance_full (self->view, pl_view_stand (self->view, carrier)) / 2);
    }
}

static gboolean
is_joined (const PlMelee *self)
{
  for (int i = 0; i < self->n_stands; i++)
    if (is_fighting (self, i, self->view->state->now.side))
      return TRUE;

  return FALSE;
}

/* The book fights on until one side is gone, which may be never. From the second round on nothing
 * changes by itself, so a round with no shot that could do harm is the last. */
int
pl_melee_fight (PlMelee *self)
{
  int attacker = self->view->state->now.side;
  int defender = pl_enemy_of (attacker);
  gboolean is_stalled = FALSE;

  while (is_joined (self) && !is_stalled)
    {
      gboolean has_fired;

      pl_run_note_number (self->run, PL_NONE, PL_FFT2_NOTE_CLOSE_COMBAT, ++self->round);
      if (self->round == 1)
        {
          face_tanks (self, defender);
          rouse_defenders (self, defender);
        }

      has_fired = fire (self, defender, FALSE);
      has_fired |= fire (self, attacker, FALSE);
      has_fired |= fire (self, defender, TRUE);

      if (self->round == 1)
        {
          offer_dismount (self, defender);
          offer_dismount (self, attacker);
        }

      is_stalled = (self->round > 1 && !has_fired)
                   || (self->round == SHORT_COMBAT_ROUNDS
                       && pl_view_has_option (self->view, PL_FFT2_OPTION_THREE_ROUNDS));
    }

  if (is_joined (self))
    pl_run_note (self->run, PL_NONE, PL_FFT2_NOTE_STALEMATE, 0);

  return self->round;
}
