/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/fft2/pl-gunnery.h"

#include "rules/fft2/pl-eligibility.h"
#include "rules/fft2/pl-fft2.h"
#include "rules/fft2/pl-fire.h"
#include "rules/fft2/pl-odds.h"
#include "rules/fft2/pl-targeting.h"
#include "rules/fft2/pl-volley.h"
#include "sim/pl-tactics.h"

/* The least that is worth a shot, and worth giving away a hidden stand or a missile for. */
#define LEAST_CHANCE 0.01
#define LEAST_AMBUSH 0.08
#define LEAST_OVERWATCH 0.1

/* How many targets a firer measures, of those that it can see. */
#define MAX_TRIES 4

typedef struct
{
  int stand;
  double promise;
} Prospect;

static double
harm_of (const PlOdds *odds)
{
  return odds->destroyed + odds->removed + odds->pinned / 4;
}

/* The first terrain that hides a stand will do for all cover. */
static int
find_typical_cover (const PlTables *tables)
{
  for (int i = 0; i < (int) tables->terrain->len; i++)
    if (pl_terrain_set_has (tables->tall, i)
        && pl_tables_terrain (tables, i)->layout == PL_LAYOUT_AREA)
      return i;

  return PL_TERRAIN_OPEN;
}

static void
rate_weapon (const PlView *duel, PlFft2Weapon weapon, int cover, float *chances)
{
  PlVolley volley = { 0, 1, weapon, { .cover = cover } };
  const PlWeapon *rating = pl_volley_rating (&volley, duel);
  int step = rating != NULL ? rating->min_range / PL_MENACE_STEP : 0;

  if (rating == NULL || !pl_weapon_suits (weapon, pl_view_type (duel, pl_view_stand (duel, 1)))
      || pl_eligibility_check_weapon (duel, 0, weapon, FALSE) != PL_REFUSAL_NONE
      || !pl_eligibility_count_shots (duel, &volley, PL_NONE))
    return;

  for (PlFft2Fact band = PL_FFT2_FACT_SHORT; band <= PL_FFT2_FACT_LONG; band++)
    {
      PlOdds odds;

      volley.situation.band = band;
      odds = pl_odds_of_volleys (duel, &volley, 1);
      for (; step < PL_MENACE_STEPS && step * PL_MENACE_STEP < pl_weapon_reach (rating, band);
           step++)
        chances[step] = MAX (chances[step], (float) harm_of (&odds));
    }
}

const PlMenace *
pl_gunnery_menace (PlCommander *commander,
                   const PlView *view,
                   const PlStandState *firer,
                   const PlStandState *target,
                   PlGait gait)
{
  gboolean is_out = pl_fft2_has (firer, PL_FFT2_MARKER_MISSILES_OUT);
  gint64 key = (gint64) firer->type << 36 | (gint64) target->type << 8 | firer->quality << 6
               | target->quality << 4 | gait << 1 | (guint) is_out;
  gboolean is_new;
  PlMenace *menace = pl_menace_look_up (commander->staff->menaces, key, &is_new);

  if (is_new)
    {
      PlStandState pair[] = { { 1, 1, 0, firer->type, firer->quality },
                              { 2, 2, 1, target->type, target->quality } };
      g_auto (PlView) duel = { view->setting };

      pair[0].markers[PL_FFT2_MARKER_MOVED] = gait == PL_GAIT_HALF;
      pair[0].markers[PL_FFT2_MARKER_MOVED_FAR] = gait == PL_GAIT_FULL;
      pair[0].markers[PL_FFT2_MARKER_MISSILES_OUT] = is_out;
      duel.state = pl_state_new (view->setting->scenario, PL_MODE_TABLE, pair, G_N_ELEMENTS (pair));
      for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
        {
          rate_weapon (&duel, weapon, PL_TERRAIN_OPEN, menace->open);
          rate_weapon (&duel, weapon, find_typical_cover (view->setting->tables),
                       menace->sheltered);
        }
    }

  return menace;
}

static int
compare_prospects (gconstpointer a, gconstpointer b)
{
  const Prospect *first = a;
  const Prospect *second = b;

  return first->promise != second->promise ? (first->promise < second->promise ? 1 : -1)
                                           : first->stand - second->stand;
}

/* The best first, by a rough reckoning that leans to the nearest, as the rules do. */
static void
list_prospects (PlCommander *commander,
                const PlView *view,
                int firer,
                const GArray *targets,
                const double *stakes,
                GArray *prospects)
{
  const PlStandState *stand = pl_view_stand (view, firer);
  PlLength reach = pl_fire_longest_reach (pl_view_type (view, stand));

  g_array_set_size (prospects, 0);
  for (guint i = 0; i < targets->len; i++)
    {
      Prospect prospect = { g_array_index (targets, int, i) };
      const PlStandState *target = pl_view_stand (view, prospect.stand);
      PlLength range = MAX (pl_point_distance (stand->at, target->at) - PL_INCH, 0);

      if (MIN (range / PL_MENACE_STEP, PL_MENACE_STEPS - 1) * PL_MENACE_STEP >= reach)
        continue;

      prospect.promise =
          pl_menace_at (pl_gunnery_menace (commander, view, stand, target, PL_GAIT_STILL), range,
                        FALSE)
          * stakes[prospect.stand] / (range + 4 * PL_INCH);
      if (prospect.promise > 0)
        g_array_append_val (prospects, prospect);
    }
  g_array_sort (prospects, compare_prospects);
}

/* Returns the target, or PL_NONE. */
static int
choose_target (
    const PlView *view, int firer, const GArray *prospects, const double *stakes, double *harm)
{
  const PlStandState *stand = pl_view_stand (view, firer);

  int best = PL_NONE;
  int n_legal = 0;

  for (guint i = 0, n_tries = 0; i < prospects->len && n_tries < MAX_TRIES && n_legal < 2; i++)
    {
      int target = g_array_index (prospects, Prospect, i).stand;
      PlVolley volley;
      PlOdds odds;

      if (pl_targeting_check_line (view, firer, target) != PL_REFUSAL_NONE)
        continue;

      n_tries++;
      if (!pl_fire_find_shot (view, firer, target, &volley) || volley.is_wasted)
        continue;

      n_legal++;
      odds = pl_odds_of_volleys (view, &volley, 1);
      if (harm_of (&odds) * stakes[target]
              >= (!stand->spotted || pl_volley_is_missile (&volley, view) ? LEAST_AMBUSH
                                                                          : LEAST_CHANCE)
          && (best == PL_NONE || harm_of (&odds) * stakes[target] > *harm * stakes[best]))
        {
          best = target;
          *harm = harm_of (&odds);
        }
    }

  return best;
}

static gboolean
is_ready (const PlView *view, int stand)
{
  if (pl_eligibility_check_moment (view, stand) != PL_REFUSAL_NONE)
    return FALSE;

  for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
    if (pl_weapon_of (pl_view_type (view, pl_view_stand (view, stand)), weapon) != NULL
        && pl_eligibility_check (view, stand, weapon) == PL_REFUSAL_NONE)
      return TRUE;
  return FALSE;
}

/* All fire at one target has to be declared together. */
static void
add_firer (PlCommander *commander, int firer, int target)
{
  PlOrder order = pl_commander_order_for (commander, PL_FFT2_ORDER_FIRE, firer);

  for (GList *link = commander->agenda.head; link != NULL; link = link->next)
    if (((PlOrder *) link->data)->target == target)
      {
        pl_order_add_actor (link->data, firer);
        return;
      }

  order.target = target;
  g_queue_push_tail (&commander->agenda, g_memdup2 (&order, sizeof order));
}

void
pl_gunnery_plan (PlCommander *commander, const PlView *view)
{
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) prospects = g_array_new (FALSE, FALSE, sizeof (Prospect));
  g_autofree double *stakes = g_new (double, commander->n_stands);

  for (int i = 0; i < commander->n_stands; i++)
    if (commander->sightings[i].is_in_sight && pl_targeting_is_exposed (view, i, commander->side))
      {
        g_array_append_val (targets, i);
        stakes[i] = pl_commander_worth (commander, view, pl_view_stand (view, i));
      }

  for (int i = 0; targets->len > 0 && i < commander->n_stands; i++)
    {
      double harm = 0;
      int target;

      if (pl_view_stand (view, i)->side != commander->side
          || !pl_stand_is_present (pl_view_stand (view, i)) || !is_ready (view, i))
        continue;

      list_prospects (commander, view, i, targets, stakes, prospects);
      target = choose_target (view, i, prospects, stakes, &harm);
      if (target != PL_NONE)
        {
          stakes[target] *= 1 - harm;
          add_firer (commander, i, target);
        }
    }
}

PlOption
pl_gunnery_choose_watcher (const PlQuestion *question)
{
  const PlOption *best = &question->options[question->n_options - 1];
  double most = LEAST_OVERWATCH;

  for (const PlOption *option = question->options; option->choice == PL_FFT2_CHOICE_FIRE; option++)
    {
      /* Mortars come with no odds, and so does everything where ranges may not be measured. */
      double harm = harm_of (&option->odds) + option->odds.unharmed > 0 ? harm_of (&option->odds)
                                                                        : LEAST_OVERWATCH;

      if (harm >= most)
        {
          most = harm;
          best = option;
        }
    }

  return *best;
}
