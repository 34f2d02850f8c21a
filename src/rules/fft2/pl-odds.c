/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-odds.h"

#include "rules/fft2/pl-anti-infantry.h"
#include "rules/fft2/pl-anti-vehicle.h"
#include "rules/fft2/pl-quality.h"

/* From this many hits on, only a natural 6 passes the check, so more change nothing. */
#define MAX_TELLING_HITS 6

typedef struct
{
  double survives;  /* no anti-vehicle shot kills */
  double untouched; /* none kills or forces a check */
  double hits[MAX_TELLING_HITS + 1];
} Tally;

static double
chance_of (int needs, int sides)
{
  return (double) CLAMP (sides + 1 - needs, 0, sides) / sides;
}

static double
chance_each (const PlRoll *roll)
{
  return roll->dice.total == 0 ? 0 : chance_of (roll->needs.total, roll->sides);
}

static double
chance_of_all (double each, int count)
{
  double all = 1;

  for (int i = 0; i < count; i++)
    all *= each;
  return all;
}

/* That one hit kills or, if @or_checks, at least forces a check. */
static double
chance_to_penetrate (const PlView *view,
                     const PlVolley *volley,
                     gboolean disrupted,
                     gboolean or_checks)
{
  PlRoll roll = pl_anti_vehicle_penetration (view, volley, disrupted, 1);

  return 1
         - chance_of_all (
             1 - chance_of (roll.needs.total - (or_checks ? roll.margin : 0), roll.sides),
             roll.dice.total);
}

static double
chance_none_penetrates (const PlView *view, const PlVolley *volley, gboolean or_checks)
{
  PlRoll hit = pl_anti_vehicle_hit (view, volley);
  PlRoll save = pl_anti_vehicle_save (view, volley, 1);
  PlRoll reactive = pl_anti_vehicle_reactive (view, volley);
  double disrupted = chance_each (&reactive);
  double penetrates =
      (disrupted > 0 ? disrupted * chance_to_penetrate (view, volley, TRUE, or_checks) : 0)
      + (1 - disrupted) * chance_to_penetrate (view, volley, FALSE, or_checks);

  return chance_of_all (1 - chance_each (&hit) * (1 - chance_each (&save)) * penetrates,
                        hit.dice.total);
}

static void
tally_hits (Tally *tally, const PlRoll *roll)
{
  for (int die = 0; die < roll->dice.total; die++)
    for (int hits = MAX_TELLING_HITS - 1; hits >= 0; hits--)
      {
        double one_more = tally->hits[hits] * chance_each (roll);

        tally->hits[hits + 1] += one_more;
        tally->hits[hits] -= one_more;
      }
}

/* §5.3. Close combat has no such limit. */
static gboolean
is_excused (const PlView *view, const PlVolley *volley)
{
  return !volley->situation.is_close
         && pl_fft2_has (pl_view_stand (view, volley->target), PL_FFT2_MARKER_FIRE_CHECKED);
}

PlOdds
pl_odds_of_shelling (const PlView *view, int stand, double is_hit, gboolean is_light)
{
  PlRoll check = pl_quality_shelling_check (view, stand, is_light);
  double passes = pl_fft2_has (pl_view_stand (view, stand), PL_FFT2_MARKER_SHELLING_CHECKED)
                      ? 1
                      : chance_each (&check);

  return (PlOdds){ 0, is_hit * (1 - passes), is_hit * passes, 1 - is_hit,
                   pl_view_type (view, pl_view_stand (view, stand))->kind == PL_KIND_VEHICLE
                       ? PL_HINDRANCE_SUPPRESSED
                       : PL_HINDRANCE_PINNED };
}

PlOdds
pl_odds_of_volleys (const PlView *view, const PlVolley *volleys, int n_volleys)
{
  int target = volleys[0].target;
  const PlStandState *stand = pl_view_stand (view, target);
  gboolean is_due = pl_fft2_has (stand, PL_FFT2_MARKER_CHECK_DUE);
  Tally tally = { 1, 1, { 1 } };
  PlOdds odds = { 0 };

  for (int i = 0; i < n_volleys; i++)
    {
      if (pl_weapon_is_anti_infantry (volleys[i].weapon))
        {
          PlRoll roll = pl_anti_infantry_hit (view, &volleys[i]);

          tally_hits (&tally, &roll);
        }
      else
        {
          tally.survives *= chance_none_penetrates (view, &volleys[i], FALSE);
          tally.untouched *= chance_none_penetrates (view, &volleys[i], TRUE);
        }
    }

  odds.destroyed = 1 - tally.survives;

  for (int hits = 0; hits <= MAX_TELLING_HITS; hits++)
    if (tally.hits[hits] > 0)
      {
        PlRoll check = pl_quality_fire_check (
            view, target, (is_due ? stand->markers[PL_FFT2_MARKER_HITS] : 0) + hits,
            volleys[0].situation.is_close);
        double checks = tally.hits[hits]
                        * (hits > 0 || is_due ? tally.survives : tally.survives - tally.untouched);
        double passes = is_excused (view, &volleys[0]) ? 1 : chance_each (&check);

        odds.removed += checks * (1 - passes);
        if (pl_view_type (view, stand)->kind == PL_KIND_INFANTRY)
          odds.pinned += checks * passes;
      }

  odds.unharmed = MAX (0, 1 - odds.destroyed - odds.removed - odds.pinned);

  return odds;
}

gboolean
pl_odds_can_harm (const PlView *view, const PlVolley *volley)
{
  gboolean may_check =
      !is_excused (view, volley)
      && !pl_fft2_has (pl_view_stand (view, volley->target), PL_FFT2_MARKER_CHECK_DUE);

  return pl_weapon_is_anti_infantry (volley->weapon)
         || chance_none_penetrates (view, volley, may_check) < 1;
}

double
pl_odds_worth (const PlOdds *self)
{
  return self->destroyed + self->removed / 2 + self->pinned / 8;
}
